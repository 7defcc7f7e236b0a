//! The detectors. Each can only add a doubt to an order.

pub mod addressee;
pub mod contradictions;
pub mod courtesy;
pub mod doubt;
pub mod misses;
pub mod near_miss;
pub mod prose;
pub mod remark;
pub mod surroundings;
