//! A shop: a choice that comes up again until the player leaves.

use serde::{Deserialize, Serialize};

use crate::base::{Problem, Text};
use crate::content::lang::Phrase;
use crate::content::{Noise, Signal};
use crate::script::Value;
use crate::world::prompt::{Choice, PromptKind};
use crate::world::{MONEY, Prompt, World};

const SELL: i64 = -2;
const LEAVE: i64 = -3;

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Shop {
    stock: Vec<Text>,
    /// The items that are on the counter now, if the list is up.
    listed: Option<Vec<Text>>,
    is_selling: bool,
}

impl World<'_> {
    pub(super) fn open_shop(&self, args: &[Value]) -> Result<Shop, Problem> {
        let stock: Vec<Text> = args.iter().map(|item| item.to_string().into()).collect();
        stock
            .iter()
            .try_for_each(|item| self.game.price(item).map(drop))?;
        Ok(Shop {
            stock,
            listed: None,
            is_selling: false,
        })
    }

    /// True once the player has left.
    pub(super) fn serve(&mut self, shop: &mut Shop) -> Result<bool, Problem> {
        let Some(listed) = &shop.listed else {
            if self.prompt.is_none() {
                self.offer(shop, Phrase::Welcome.text(), 0);
            }
            return Ok(false);
        };
        let Some(Value::Int(picked)) = self.collect_answer() else {
            return Ok(false);
        };
        let item = usize::try_from(picked)
            .ok()
            .and_then(|at| listed.get(at))
            .cloned();
        let (words, cursor) = match (item, shop.is_selling) {
            (Some(item), _) => (self.trade(&item, shop.is_selling)?, picked as usize),
            (None, false) if picked == LEAVE => return Ok(true),
            (None, false) if self.sellable().is_empty() => {
                (Phrase::NothingToSell.text(), listed.len())
            }
            (None, was_selling) => {
                shop.is_selling = !was_selling;
                (
                    if was_selling {
                        Phrase::Welcome
                    } else {
                        Phrase::WhatToSell
                    }
                    .text(),
                    0,
                )
            }
        };
        self.offer(shop, words, cursor);
        Ok(false)
    }

    fn price(&self, item: &Text, is_selling: bool) -> Option<i64> {
        let item = self.game.manifest.items.get(item)?;
        if is_selling {
            item.resale()
        } else {
            item.price.map(i64::from)
        }
    }

    fn sellable(&self) -> Vec<Text> {
        self.story
            .items
            .keys()
            .filter(|item| &***item != MONEY && self.price(item, true).is_some())
            .cloned()
            .collect()
    }

    /// Returns what the keeper says to it.
    fn trade(&mut self, item: &Text, is_selling: bool) -> Result<Text, Problem> {
        let (money, price) = (Text::from(MONEY), self.price(item, is_selling));
        let ((given, gained), (taken, lost), words) = match price {
            Some(price) if is_selling => ((&money, price), (item, 1), Phrase::Sold),
            Some(price) => ((item, 1), (&money, price), Phrase::Bought),
            None => return Ok(Phrase::Welcome.text()),
        };
        if self.story.count(taken) < lost {
            return Ok(Phrase::TooDear.text());
        }
        self.story.give(given, gained)?;
        self.story.take(taken, lost)?;
        self.signal(Signal::Items);
        self.make(Noise::Trade);
        Ok(words.with(self.game.display_name(item)))
    }

    fn offer(&mut self, shop: &mut Shop, text: Text, cursor: usize) {
        let listed = if shop.is_selling {
            self.sellable()
        } else {
            shop.stock.clone()
        };
        let wares = (0..).zip(&listed).map(|(number, item)| Choice {
            text: self.game.display_name(item),
            number,
            ware: self
                .price(item, shop.is_selling)
                .map(|price| (item.clone(), price)),
        });
        let others: &[_] = if shop.is_selling {
            &[(Phrase::Back, LEAVE)]
        } else {
            &[(Phrase::Sell, SELL), (Phrase::Leave, LEAVE)]
        };
        let options: Vec<_> = wares
            .chain(others.iter().map(|&(phrase, number)| Choice {
                text: phrase.text(),
                number,
                ware: None,
            }))
            .collect();
        let (last, kind) = (
            options.len() - 1,
            PromptKind::Shop {
                cursor: cursor.min(options.len() - 1),
            },
        );
        self.open_prompt(Prompt {
            text,
            options,
            cancel: Some(last),
            kind,
            ..Prompt::default()
        });
        shop.listed = Some(listed);
    }
}
