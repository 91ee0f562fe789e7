//! What a table of properties is made of.

use super::roles::Role;
use crate::script::Type;

/// How a property is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain(Type),
    /// A string that names something. A template can leave out the quotes.
    Name,
    /// The same, for an object on the map. In Tiled it can be an object reference.
    Object,
    /// A string whose `{}` is filled when it is shown.
    Line,
    Condition,
    Statements,
}

impl Form {
    /// As scripts read and assign it.
    pub fn ty(self) -> Option<Type> {
        match self {
            Self::Plain(ty) => Some(ty),
            Self::Name | Self::Object | Self::Line => Some(Type::Text),
            Self::Condition | Self::Statements => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PropertyRow {
    pub name: &'static str,
    pub form: Form,
    /// The one role that can have it.
    pub only: Option<Role>,
    pub is_read_only: bool,
    pub doc: &'static str,
}

/// Makes a struct with a field for each row, a module of the rows' ids, and a list of the rows.
macro_rules! table {
    (
        $(#[$doc:meta])* struct $Table:ident { $($(#[$extra_doc:meta])* $extra:ident: $extra_ty:ty,)* }
        mod $ids:ident from $first:expr; const $ROWS:ident;
        $($name:ident $(as $written:literal)? $(for $role:ident)?: $ty:ty = $default:expr, $row_doc:literal)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        // In the table's order, so that what every step reads lies together.
        #[repr(C)]
        pub struct $Table {
            $(#[doc = $row_doc] pub $name: $ty,)*
            $($(#[$extra_doc])* pub $extra: $extra_ty,)*
        }

        impl Default for $Table {
            fn default() -> Self {
                Self { $($name: $default,)* $($extra: Default::default(),)* }
            }
        }

        #[allow(non_upper_case_globals)]
        pub mod $ids {
            use crate::base::PropertyId;

            #[allow(non_camel_case_types)]
            enum Row { $($name,)* }

            $(pub const $name: PropertyId = PropertyId($first as u32 + Row::$name as u32);)*
        }

        pub const $ROWS: &[PropertyRow] = &[$(PropertyRow {
            name: [$($written,)? stringify!($name)][0],
            form: <$ty as Setting>::FORM,
            only: [$(Some(Role::$role),)? None][0],
            is_read_only: <$ty as Setting>::IS_READ_ONLY,
            doc: $row_doc,
        },)*];

        impl $Table {
            /// False if the id is not of this table.
            fn store_row(&mut self, id: PropertyId, value: &Value, links: Links) -> Result<bool, Problem> {
                match id {
                    $($ids::$name => self.$name = Setting::read(value, links)?,)*
                    _ => return Ok(false),
                }
                Ok(true)
            }

            /// Its value, and whether it is set.
            pub(super) fn row(&self, id: PropertyId) -> Option<(Value, bool)> {
                match id {
                    $($ids::$name => Some((self.$name.value(), self.$name.is_set())),)*
                    _ => None,
                }
            }
        }
    };
}

pub(super) use table;
