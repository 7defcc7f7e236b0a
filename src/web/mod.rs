//! The club's pages, for the export and for the server. It never writes to the database.
//!
//! [`Site`] turns a path into a reply, and knows nothing of HTTP or files. `export` follows the links of its pages
//! from the first, and `server` answers requests with it. The rules stay here: the board in a browser only asks.

mod arrows;
mod assets;
mod board;
mod connections;
mod error;
mod export;
mod folder;
mod line;
mod links;
mod page;
mod pages;
mod rate;
mod replay;
mod route;
mod server;
mod settings;
mod site;
mod spelling;

pub use export::export;
pub use route::Outlet;
pub use server::serve;
pub use settings::Settings;
pub use site::Site;
