//! Conditions as formulas over simple tests.

use std::ops::{BitAnd, BitOr, Not};
use std::sync::LazyLock;

use biodivine_lib_bdd::{Bdd, BddVariable, BddVariableSet};

use crate::prove::facts::Fact;
use crate::script::Value;

/// In one routine.
pub const MOST_ATOMS: usize = 2048;

static VARIABLES: LazyLock<BddVariableSet> =
    LazyLock::new(|| BddVariableSet::new_anonymous(MOST_ATOMS as u16));

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    AtLeast(i64),
    Is(Value),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Fact(Fact),
    Atom(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    /// `stamp` counts the routine's writes to the fact before it was read.
    Test {
        fact: Fact,
        test: Test,
        stamp: usize,
    },
    /// It hangs on these in some other way. With none, it is the player's choice or the map.
    Opaque(Vec<Input>),
}

/// Over a routine's atoms. Equal formulas are equal values, so `a or not a` reads nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Bdd);

impl Formula {
    pub fn constant(holds: bool) -> Self {
        Self(if holds {
            VARIABLES.mk_true()
        } else {
            VARIABLES.mk_false()
        })
    }

    pub fn atom(index: usize) -> Self {
        Self(VARIABLES.mk_var(BddVariable::from_index(index)))
    }

    pub fn known(&self) -> Option<bool> {
        self.0.as_bool()
    }

    pub fn is_false(&self) -> bool {
        self.0.is_false()
    }

    pub fn size(&self) -> usize {
        self.0.size()
    }

    pub fn implies(&self, other: &Self) -> bool {
        self.0.and_not(&other.0).is_false()
    }

    /// In order.
    pub fn atoms(&self) -> Vec<usize> {
        let tests = self.0.pointers().filter(|it| !it.is_terminal());
        let mut atoms: Vec<_> = tests.map(|it| self.0.var_of(it).to_index()).collect();
        atoms.sort_unstable();
        atoms.dedup();
        atoms
    }

    pub fn inputs(&self) -> Vec<Input> {
        self.atoms().into_iter().map(Input::Atom).collect()
    }

    pub fn given(&self, atoms: impl IntoIterator<Item = (usize, bool)>) -> Self {
        let values: Vec<_> = atoms
            .into_iter()
            .map(|(atom, holds)| (BddVariable::from_index(atom), holds))
            .collect();
        Self(self.0.restrict(&values))
    }

    /// Whether making the atom `holds` never makes this false.
    pub fn welcomes(&self, atom: usize, holds: bool) -> bool {
        self.given([(atom, !holds)])
            .implies(&self.given([(atom, holds)]))
    }
}

impl Not for &Formula {
    type Output = Formula;

    fn not(self) -> Formula {
        Formula(self.0.not())
    }
}

impl BitAnd for &Formula {
    type Output = Formula;

    fn bitand(self, other: Self) -> Formula {
        match (self.known(), other.known()) {
            (Some(true), _) | (_, Some(false)) => other.clone(),
            (_, Some(true)) | (Some(false), _) => self.clone(),
            _ => Formula(self.0.and(&other.0)),
        }
    }
}

impl BitOr for &Formula {
    type Output = Formula;

    fn bitor(self, other: Self) -> Formula {
        match (self.known(), other.known()) {
            (Some(false), _) | (_, Some(true)) => other.clone(),
            (_, Some(false)) | (Some(true), _) => self.clone(),
            _ => Formula(self.0.or(&other.0)),
        }
    }
}
