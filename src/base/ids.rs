//! Names become indices at load. Each kind of index has a type of its own.

use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::Text;

pub trait Id: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl Id for $name {
            #[inline]
            fn at(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// Anything that stands on the current map: the player, a party member or an entity.
    ActorId,
    /// A piece of bytecode.
    ChunkId,
    /// An entity's name, which each map resolves for itself.
    EntityId,
    FileId,
    /// The name of a local, whichever template declares it.
    LocalId,
    MapId,
    /// Someone who can join the party.
    MemberId,
    /// An entity's place in its map's list, which is in order of Tiled's object id.
    PlacementId,
    PropertyId,
    SpriteId,
    /// A tile's `tag`.
    TagId,
    TemplateId,
    VarId,
}

/// A list that only its own kind of id can index.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table<I, T> {
    rows: Vec<T>,
    id: PhantomData<I>,
}

impl<I: Id, T> Table<I, T> {
    pub fn push(&mut self, row: T) -> I {
        self.rows.push(row);
        I::at(self.rows.len() - 1)
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.rows.len()).map(I::at)
    }

    pub fn entries(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.rows)
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        std::iter::empty().collect()
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<R: IntoIterator<Item = T>>(rows: R) -> Self {
        Self {
            rows: rows.into_iter().collect(),
            id: PhantomData,
        }
    }
}

impl<I, T> std::ops::Deref for Table<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.rows
    }
}

impl<I: Id, T> std::ops::Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}

impl<I, T> Table<I, T> {}

impl<I: Id, T> std::ops::IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id.index()]
    }
}

/// Gives each distinct name an id.
#[derive(Clone, Debug)]
pub struct Names<I> {
    names: Table<I, Text>,
    ids: FxHashMap<Text, I>,
}

impl<I> Default for Names<I> {
    fn default() -> Self {
        Self {
            names: Table::default(),
            ids: FxHashMap::default(),
        }
    }
}

impl<I: Id> Names<I> {
    pub fn intern(&mut self, name: &str) -> I {
        self.get(name).unwrap_or_else(|| {
            let name = Text::from(name);
            let id = self.names.push(name.clone());
            self.ids.insert(name, id);
            id
        })
    }

    pub fn get(&self, name: &str) -> Option<I> {
        self.ids.get(name).copied()
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }
}

impl<I: Id> std::ops::Index<I> for Names<I> {
    type Output = Text;

    fn index(&self, id: I) -> &Text {
        &self.names[id]
    }
}
