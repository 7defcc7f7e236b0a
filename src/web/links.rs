//! The links of one page. All are relative, so the site works in any folder, and from `file:`.

use std::cell::RefCell;

use minijinja::Value;

use super::route::{Outlet, Route, encoded};

pub struct Links {
    pub outlet: Outlet,
    /// The way to the top of the site.
    up: String,
    made: RefCell<Vec<Route>>,
}

impl Links {
    pub fn from(path: &str, outlet: Outlet) -> Links {
        let depth = path.strip_prefix('/').unwrap_or(path).matches('/').count();
        Links {
            outlet,
            up: if depth == 0 { "./".to_owned() } else { "../".repeat(depth) },
            made: RefCell::default(),
        }
    }

    /// None, if the page needs a server and there is none.
    pub fn with_query(&self, route: Route, query: &[(&str, &str)]) -> Value {
        if self.outlet == Outlet::Files && route.needs_server() {
            return Value::from(());
        }
        let mut link = self.up.clone() + &route.path(self.outlet);
        for (index, (key, value)) in query.iter().enumerate() {
            link.extend([if index == 0 { "?" } else { "&amp;" }, key, "=", &encoded(value)]);
        }
        self.made.borrow_mut().push(route);
        Value::from_safe_string(link)
    }

    pub fn into_routes(self) -> Vec<Route> {
        self.made.into_inner()
    }
}
