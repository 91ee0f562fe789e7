//! One element of a Tiled file, with the place of each of its parts.

use std::str::FromStr;

use crate::base::{Fault, Span};
use crate::content::source::resolve;

pub const DEEPEST_ELEMENT: usize = 64;

#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: String,
    pub value: String,
    /// Of the value, as it is written.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Element {
    pub name: String,
    pub span: Span,
    /// The part of it that a fault points at.
    pub headline: Span,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    pub text: String,
    pub text_span: Span,
    /// Filled by [`Element::lift_properties`].
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PropertyValue {
    /// Whatever type Tiled gave it. What the property means decides how it is read.
    Text(String),
    Object(u32),
    List,
}

/// A custom property. The members of a class-valued one have dotted names, and it is
/// itself a blank whose name ends in the dot.
#[derive(Clone, Debug)]
pub struct Property {
    pub name: String,
    pub value: PropertyValue,
    pub span: Span,
    pub value_span: Span,
    /// The name of its enum or class in the project.
    pub custom_type: Option<String>,
    pub is_class_default: bool,
}

impl Property {
    /// Names ignore letter case and the spaces around them.
    pub fn key(&self) -> String {
        self.name.trim().to_lowercase()
    }

    /// Tiled leaves a cleared field in the file.
    pub fn is_blank(&self) -> bool {
        match &self.value {
            PropertyValue::Text(text) => text.trim().is_empty(),
            PropertyValue::Object(id) => *id == 0,
            PropertyValue::List => false,
        }
    }

    /// Adds the properties of `under` that `over` does not set.
    pub fn inherit(over: &mut Vec<Self>, under: &[Self]) {
        let own: Vec<_> = over.iter().map(Self::key).collect();
        over.extend(
            under
                .iter()
                .filter(|property| !own.contains(&property.key()))
                .cloned(),
        );
    }
}

impl Element {
    pub fn new(name: &str, span: Span) -> Self {
        Self {
            name: name.to_owned(),
            span,
            headline: span,
            attributes: Vec::new(),
            children: Vec::new(),
            text: String::new(),
            text_span: span,
            properties: Vec::new(),
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes
            .iter()
            .find(|attribute| attribute.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attribute(name)
            .map(|attribute| attribute.value.as_str())
    }

    pub fn require(&self, name: &str) -> Result<&Attribute, Fault> {
        let missing = || Fault::error(self.span, format!("this {} has no `{name}`", self.name));
        self.attribute(name).ok_or_else(missing)
    }

    /// A whole number, which some exporters write as `16.0`.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Fault> {
        self.attribute(name)
            .map(Attribute::whole_number)
            .transpose()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        let (value, span) = (value.to_string(), self.span);
        match self
            .attributes
            .iter_mut()
            .find(|attribute| attribute.name == name)
        {
            Some(attribute) => attribute.value = value,
            None => self.attributes.push(Attribute {
                name: name.to_owned(),
                value,
                span,
            }),
        }
    }

    pub fn default_to(&mut self, name: &str, value: impl ToString) {
        if self.attribute(name).is_none() {
            self.set(name, value);
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.attributes.retain(|attribute| attribute.name != name);
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn all_mut<'a>(&'a mut self, name: &'a str) -> impl Iterator<Item = &'a mut Self> {
        self.children
            .iter_mut()
            .filter(move |child| child.name == name)
    }

    /// `class` in Tiled 1.9, and `type` before and since.
    pub fn class(&self) -> Option<&Attribute> {
        let named = |name| {
            self.attribute(name)
                .filter(|class| !class.value.trim().is_empty())
        };
        named("type").or_else(|| named("class"))
    }

    /// Turns every `<properties>` into values. `path` is the file's, for `file` properties.
    pub fn lift_properties(&mut self, path: &str) {
        for list in self
            .children
            .extract_if(.., |child| child.name == "properties")
        {
            flatten(&list, "", path, &mut self.properties);
        }
        self.children
            .iter_mut()
            .for_each(|child| child.lift_properties(path));
    }
}

impl Attribute {
    pub fn whole_number<T: FromStr>(&self) -> Result<T, Fault> {
        let digits = self.value.trim();
        digits
            .strip_suffix(".0")
            .unwrap_or(digits)
            .parse()
            .map_err(|_| self.is_not("a whole number in range"))
    }

    pub fn is_not(&self, wanted: &str) -> Fault {
        Fault::error(
            self.span,
            format!("`{}` has to be {wanted}, not `{}`", self.name, self.value),
        )
    }
}

fn flatten(list: &Element, prefix: &str, path: &str, into: &mut Vec<Property>) {
    for property in list.all("property") {
        let name = format!("{prefix}{}", property.get("name").unwrap_or_default());
        let (text, value_span) = match property.attribute("value") {
            Some(value) => (value.value.as_str(), value.span),
            None => (property.text.as_str(), property.text_span),
        };
        let value = match (property.get("type"), text.trim().parse()) {
            (Some("class"), _) => {
                let members = property.all("properties");
                members.for_each(|members| flatten(members, &format!("{name}."), path, into));
                PropertyValue::Text(String::new())
            }
            (Some("list"), _) => PropertyValue::List,
            (Some("object"), Ok(id)) => PropertyValue::Object(id),
            (Some("file"), _) if !text.trim().is_empty() => {
                PropertyValue::Text(resolve(path, text))
            }
            _ => PropertyValue::Text(text.to_owned()),
        };
        into.push(Property {
            name: if property.get("type") == Some("class") {
                name + "."
            } else {
                name
            },
            value,
            span: property.span,
            value_span,
            custom_type: property.get("propertytype").map(str::to_owned),
            is_class_default: false,
        });
    }
}

/// Hears each object's class while its file is parsed, and can refuse the file before all of it is in memory.
pub type OnClass<'a> = &'a mut dyn FnMut(&Attribute) -> Result<(), Fault>;

impl Element {
    pub(super) fn announced(self, on_class: OnClass) -> Result<Self, Fault> {
        let class = self.class().filter(|_| self.name == "object");
        class.map_or(Ok(()), on_class)?;
        Ok(self)
    }
}
