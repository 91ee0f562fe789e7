//! XML to elements.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::element::{Attribute, DEEPEST_ELEMENT, Element, OnClass};
use crate::base::{Fault, Span};
use crate::content::files::Document;

pub fn parse(document: &Document, on_class: OnClass) -> Result<Element, Fault> {
    let (text, file) = (document.file.text.as_str(), document.span.file);
    let mut reader = quick_xml::Reader::from_str(text);
    let mut open: Vec<Element> = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| {
            let at = reader.error_position() as usize;
            damaged(Span::new(file, at..at + 1), error)
        })?;
        let span = Span::new(file, start..reader.buffer_position() as usize);
        let closed = match (event, open.last_mut()) {
            (Event::Start(tag), _) => {
                open.push(element(&tag, text, span)?);
                if open.len() > DEEPEST_ELEMENT {
                    return Err(Fault::error(
                        span,
                        format!("this is nested over {DEEPEST_ELEMENT} deep"),
                    ));
                }
                None
            }
            (Event::Empty(tag), _) => Some(element(&tag, text, span)?),
            (Event::End(_), _) => open.pop().map(|mut element| {
                element.text_span = Span {
                    start: element.span.end,
                    end: span.start,
                    ..span
                };
                element.span = element.span.to(span);
                element
            }),
            (Event::Text(_) | Event::GeneralRef(_), Some(parent)) if parent.children.is_empty() => {
                parent.text +=
                    &unescape(&text[span.range()]).map_err(|error| damaged(span, error))?;
                None
            }
            (Event::CData(data), Some(parent)) => {
                parent.text += &data;
                None
            }
            (Event::Eof, Some(parent)) => {
                let reason = format!("it ends before this <{}> is closed", parent.name);
                return Err(damaged(parent.span, reason));
            }
            (Event::Eof, None) => return Err(damaged(Span::new(file, 0..0), "it holds no XML")),
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(element), Some(parent)) => parent.children.push(element.announced(on_class)?),
            (Some(root), None) => return Ok(root),
            (None, _) => {}
        }
    }
}

fn element(tag: &BytesStart, text: &str, span: Span) -> Result<Element, Fault> {
    let mut element = Element::new(tag.name().0, span);
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| damaged(span, error))?;
        // The value borrows from the text, which is how its place is known.
        let start = attribute
            .value
            .as_ptr()
            .addr()
            .wrapping_sub(text.as_ptr().addr());
        let span = Span::new(span.file, start..start + attribute.value.len());
        let value = unescape(&attribute.value)
            .map_err(|error| damaged(span, error))?
            .into_owned();
        element.attributes.push(Attribute {
            name: attribute.key.0.to_owned(),
            value,
            span,
        });
    }
    Ok(element)
}

fn damaged(span: Span, reason: impl std::fmt::Display) -> Fault {
    Fault::error(span, format!("this file is damaged: {reason}"))
}
