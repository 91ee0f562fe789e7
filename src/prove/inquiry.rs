//! Runs searches, each more exact than the last, until one of them gives a verdict.

use std::collections::BTreeSet;

use super::doubt::{Doubt, Unsearched};
use super::evidence::{self, Finding};
use super::notes::Notes;
use super::search::{Deed, Graph, Kind, NEVER, ROOT, Reversed, Search, Stop};
use super::slice::{Closure, Dependencies, Precision, Slice};
use super::{Proof, ProofOptions, Trap, Verdict, footprints};
use crate::base::{ChunkId, Span};
use crate::content::Game;

const MOST_TRAPS: usize = 20;
const MOST_WIDENINGS: u32 = 4;

/// Why there is no verdict.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Time,
    Memory,
    Burden(Span, String),
    Doubt(Doubt),
    /// The search found something that the real buttons did not bear out.
    Unplayed(Span),
    Counters,
}

/// What one search has come to.
enum Ruling {
    Sound,
    Unwinnable,
    Faulty,
    Open(BTreeSet<Reason>),
}

struct Inquiry<'i, 'g> {
    all: &'i Dependencies<'g>,
    goal: Option<ChunkId>,
    options: &'i ProofOptions<'i>,
    findings: Vec<Finding>,
    is_partial: bool,
    walkthrough: Option<String>,
    solutions: BTreeSet<crate::base::MapId>,
    states: usize,
}

pub fn conduct(game: &Game, goal: Option<ChunkId>, options: &ProofOptions) -> Proof {
    let routines = footprints::of_game(game, goal);
    let all = Dependencies::new(game, &routines);
    let mut inquiry = Inquiry {
        all: &all,
        goal,
        options,
        findings: Vec::new(),
        is_partial: false,
        walkthrough: None,
        solutions: BTreeSet::new(),
        states: 0,
    };
    let (mut precision, (main, others)) = (Precision::default(), all.closures());
    let notes = Notes::new(&all, &main);
    let mut ruling = inquiry.decide(&mut precision, &main, Some(&notes));
    // Statements that can fail, and that hang on more than the goal does, have searches of their own.
    for more in others.iter().filter(|_| !options.is_plain) {
        if matches!(ruling, Ruling::Faulty | Ruling::Open(_)) {
            inquiry.is_partial = true;
            break;
        }
        ruling = inquiry.decide(&mut precision.clone(), &main.clone().with(more), None);
    }
    inquiry.proof(ruling, &notes)
}

impl Inquiry<'_, '_> {
    fn decide(
        &mut self,
        precision: &mut Precision,
        closure: &Closure,
        notes: Option<&Notes>,
    ) -> Ruling {
        let game = self.all.game;
        loop {
            let slice = if self.options.is_plain {
                Slice::whole(game)
            } else {
                Slice::of(
                    self.all,
                    &self.all.completed(closure.clone(), precision),
                    precision,
                )
            };
            let search = Search::new(game, &slice, self.goal, self.options, notes, self.states);
            let (graph, stop) = search.run(self.walkthrough.is_some());
            let reversed = graph.reversed();
            self.states += graph.nodes.len() - 1;
            let reasons = match self.rule(&search, (&graph, &reversed), stop) {
                Ruling::Sound => {
                    let losable = search.losable_gains(&graph, &reversed);
                    if losable.is_empty() {
                        return Ruling::Sound;
                    }
                    precision.losable.extend(losable);
                    continue;
                }
                Ruling::Open(reasons) => reasons,
                decided => return decided,
            };
            let is_beyond_help = graph.nodes.iter().any(|node| {
                node.doubt
                    .is_some_and(|it| !it.what.is_of_solution() && it.what != Unsearched::Other)
            });
            match stop {
                Some(Stop::Time | Stop::Memory) => return Ruling::Open(reasons),
                _ if !graph.is_blurred || is_beyond_help => return Ruling::Open(reasons),
                _ if !slice.windfalls.is_empty() => precision.counts_windfalls = true,
                _ if !slice.junk.is_empty() => precision.counts_junk = true,
                _ if precision.widenings < MOST_WIDENINGS => precision.widenings += 1,
                _ if reasons.is_empty() => return Ruling::Open([Reason::Counters].into()),
                _ => return Ruling::Open(reasons),
            }
        }
    }

    fn rule(
        &mut self,
        search: &Search,
        (graph, reversed): (&Graph, &Reversed),
        stop: Option<Stop>,
    ) -> Ruling {
        let solved = graph
            .nodes
            .iter()
            .filter(|node| node.edges.iter().any(|it| it.act.deed == Deed::Solve));
        self.solutions.extend(solved.map(|node| node.map));
        if self.walkthrough.is_none() {
            self.walkthrough = evidence::walkthrough(
                search,
                graph,
                reversed,
                self.options.goal.map_or("game.won", str::trim),
            );
        }
        let mut tries = 0;
        let is_wanted = |_: &_| {
            tries += 1;
            tries <= MOST_TRAPS
        };
        let (findings, missed) = evidence::findings(
            search,
            self.all,
            (graph, reversed),
            self.walkthrough.is_some(),
            is_wanted,
        );
        if !findings.is_empty() {
            (self.findings, self.is_partial) = (
                findings,
                stop.is_some() || missed.is_some() || tries > MOST_TRAPS,
            );
            return Ruling::Faulty;
        }
        let mut reasons = BTreeSet::from_iter(stop.and_then(|stop| match stop {
            Stop::Time => Some(Reason::Time),
            Stop::Memory => Some(Reason::Memory),
            Stop::Enough => None,
        }));
        if !reasons.is_empty() {
            reasons.extend(
                search
                    .slice
                    .burdens
                    .iter()
                    .map(|(span, words)| Reason::Burden(*span, words.clone())),
            );
            return Ruling::Open(reasons);
        }
        if graph.dead(reversed)[ROOT as usize] && missed.is_none() {
            return Ruling::Unwinnable;
        }
        let sure = graph.sure_distances(reversed);
        let unsure: Vec<_> = graph
            .entries()
            .filter(|&(id, node)| {
                sure[id as usize] == NEVER
                    && (id == ROOT || (node.kind == Kind::Control && !node.is_aside))
            })
            .collect();
        let gaps = graph
            .nodes
            .iter()
            .filter_map(|node| node.doubt)
            .filter(|it| !it.what.is_of_solution());
        reasons.extend(gaps.map(Reason::Doubt));
        if reasons.is_empty()
            && unsure.is_empty()
            && missed.is_none()
            && stop.is_none()
            && self.walkthrough.is_some()
        {
            return Ruling::Sound;
        }
        if reasons.is_empty() {
            let stuck = graph
                .entries()
                .filter(|it| sure[it.0 as usize] == NEVER)
                .map(|it| it.1);
            let stuck: Vec<_> = stuck.collect();
            let doubts = stuck.iter().flat_map(|node| {
                node.edges
                    .iter()
                    .filter_map(|it| it.act.doubt)
                    .chain(node.doubt)
            });
            // A solution that plays is not to blame while another fails.
            let has_failed = doubts
                .clone()
                .any(|it| it.what == Unsearched::FailedSolution);
            reasons.extend(
                doubts
                    .filter(|it| !has_failed || it.what != Unsearched::Solution)
                    .map(Reason::Doubt),
            );
        }
        let unplayed =
            missed
                .or((unsure.is_empty() && self.walkthrough.is_none())
                    .then_some(search.game.start_span));
        if reasons.is_empty() && !graph.is_blurred {
            reasons.insert(Reason::Unplayed(unplayed.unwrap_or(search.game.start_span)));
        }
        Ruling::Open(reasons)
    }

    fn proof(self, ruling: Ruling, notes: &Notes) -> Proof {
        let (game, options) = (self.all.game, self.options);
        let place = |span| game.sources.place(span);
        let (verdict, reasons) = match ruling {
            Ruling::Sound => (Verdict::Proved, BTreeSet::new()),
            Ruling::Unwinnable => (Verdict::Unwinnable, BTreeSet::new()),
            Ruling::Faulty => (Verdict::Softlock, BTreeSet::new()),
            Ruling::Open(reasons) => (Verdict::Undecided, reasons),
        };
        let reason = |reason: &Reason| match reason {
            Reason::Time => "the budget ran out".to_owned(),
            Reason::Memory => format!(
                "the states outgrew the limit of {} MB",
                options.memory >> 20
            ),
            Reason::Burden(span, words) => format!("{}: {words}", place(*span)),
            Reason::Doubt(doubt) => format!(
                "{}: the answer depends on {}, which is not searched",
                place(doubt.span),
                doubt.what
            ),
            Reason::Unplayed(span) => format!(
                "{}: what the search found here could not be played through the buttons",
                place(*span)
            ),
            Reason::Counters => {
                "the answer depends on a counter that grows without bound".to_owned()
            }
        };
        let mut reasons: Vec<_> = reasons.iter().map(reason).collect();
        reasons.dedup();
        let assumption = |&map| {
            Some(format!(
                "{}: its `solution` is taken as the way through map `{}`",
                place(game.maps[map].atmosphere.solution?.1),
                game.symbols.maps[map]
            ))
        };
        let is_unwinnable = verdict == Verdict::Unwinnable;
        let marks: Vec<_> = self
            .findings
            .iter()
            .map(|it| (it.map, it.what.as_str()))
            .collect();
        let trap = |(number, it): (usize, &Finding)| Trap {
            place: place(it.blame.0),
            what: it.what.clone(),
            changes: it.changes.clone(),
            test: it.test(number),
        };
        Proof {
            verdict,
            traps: (1..).zip(&self.findings).map(trap).collect(),
            is_partial: self.is_partial && verdict == Verdict::Softlock,
            reasons,
            assumptions: self.solutions.iter().filter_map(assumption).collect(),
            maps_never_reached: game
                .maps
                .ids()
                .filter(|&map| is_unwinnable && !notes.has_reached(map))
                .map(|map| game.symbols.maps[map].to_string())
                .collect(),
            conditions_never_held: notes
                .never_held()
                .into_iter()
                .filter(|_| is_unwinnable)
                .map(|(span, words)| format!("{}: {words}", place(span)))
                .collect(),
            picture: evidence::picture(game, notes, &marks),
            walkthrough: self.walkthrough,
            states: self.states,
        }
    }
}
