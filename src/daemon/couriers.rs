//! The threads that send, one for each connection. They help themselves from a tray, and so go on
//! while the desk is busy with the inbox.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::tray::{Report, Tray};
use crate::office::Parcel;
use crate::transport::{self, Delivery, Outlet};

/// How long a connection stays open with nothing to send.
const LINGER: Duration = Duration::from_secs(20);

/// Dropping it sends them home.
pub struct Couriers {
    pub count: usize,
    depot: Arc<Depot>,
}

#[derive(Default)]
struct Depot {
    tray: Mutex<Tray>,
    stocked: Condvar,
}

impl Couriers {
    /// The bell is rung when the tray needs the desk.
    pub fn start(outlets: Vec<Box<dyn Outlet>>, bell: &SyncSender<()>) -> Couriers {
        let couriers = Couriers { count: outlets.len(), depot: Arc::default() };
        for outlet in outlets {
            let (depot, bell) = (Arc::clone(&couriers.depot), bell.clone());
            thread::spawn(move || carry(outlet, &depot, &bell));
        }
        couriers
    }

    pub fn tray(&self) -> MutexGuard<'_, Tray> {
        self.depot.tray()
    }

    pub fn hand_over(&self, parcels: Vec<Parcel>) {
        let calls = parcels.len().min(self.count);
        self.tray().add(parcels);
        (0..calls).for_each(|_| self.depot.stocked.notify_one());
    }
}

impl Drop for Couriers {
    fn drop(&mut self) {
        self.tray().close();
        self.depot.stocked.notify_all();
    }
}

impl Depot {
    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` once the tray is closed, or has had nothing to take for a while.
    fn await_parcel(&self) -> Option<Parcel> {
        let is_idle = |tray: &mut Tray| !tray.is_closed() && !tray.has_next();
        let waited = self.stocked.wait_timeout_while(self.tray(), LINGER, is_idle);
        waited.unwrap_or_else(PoisonError::into_inner).0.take_next()
    }
}

fn carry(mut outlet: Box<dyn Outlet>, depot: &Depot, bell: &SyncSender<()>) {
    while !depot.tray().is_closed() {
        while let Some(parcel) = depot.await_parcel() {
            let outcome = send(outlet.as_mut(), &parcel);
            let mut tray = depot.tray();
            tray.report(Report { id: parcel.id, to: parcel.to, outcome });
            if tray.is_running_low() {
                // A full bell has been rung already.
                bell.try_send(()).ok();
            }
        }
        outlet.close();
    }
}

fn send(
    outlet: &mut dyn Outlet,
    Parcel { to, event, bytes, .. }: &Parcel,
) -> transport::Result<Delivery> {
    let delivery = panic::catch_unwind(AssertUnwindSafe(|| outlet.send(to, bytes)))
        .unwrap_or_else(|_| Ok(Delivery::Failed("a bug in doublepost".into())))?;
    match &delivery {
        Delivery::Taken => tracing::info!("sent {event} to {to}"),
        Delivery::NoSuchAddress(cause) => tracing::warn!("dropped {event} to {to}: {cause}"),
        Delivery::Failed(cause) => tracing::warn!("will retry {event} to {to}: {cause}"),
    }
    Ok(delivery)
}
