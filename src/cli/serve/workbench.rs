//! Decides whether a server has the workbench, and sets it up.

use anyhow::{Context, Error, Result, ensure};

use super::args::Args;
use crate::api::{self, ApiKey, Hosts, Writers, Writing};
use crate::store::{Address, check_writable, why_read_only};
use crate::workbench::folders::Folders;
use crate::workbench::{Workbench, setting};

/// Before anything is started. The errors do not quote the token.
pub fn check(args: &Args) -> Result<()> {
    ensure!(
        !(args.workbench.is_asked == Some(true) && args.allow_framing),
        "--workbench cannot go with --allow-framing: a page that frames the explorer could trick you into a change"
    );
    let Some(token) = &args.workbench.token else { return Ok(()) };
    ApiKey::of_token(token).map_err(Error::msg)?;
    let is_a_key = args.api_key.iter().any(|key| key.trim() == token.trim());
    ensure!(!is_a_key, "the workbench's token is also an API key, which must only read; choose another");
    Ok(())
}

/// Before the server's own first load, so that a new warehouse is still empty.
pub async fn is_wanted(args: &Args, warehouse: &Address) -> Result<bool> {
    let may_be_default = args.is_private() && !args.demo && !args.allow_framing;
    match args.workbench.is_asked {
        Some(false) => Ok(false),
        Some(true) => {
            check_writable(warehouse).await.context("--workbench needs a warehouse that it can change")?;
            if may_be_default {
                setting::is_default_of(warehouse).await?;
            }
            Ok(true)
        }
        None if may_be_default && why_read_only(warehouse).await?.is_none() => setting::is_default_of(warehouse).await,
        None => Ok(false),
    }
}

/// With the token, if that was made here and so has to be printed.
pub fn start(args: &Args, warehouse: &Address, folders: Folders) -> Result<(Writing, Option<String>)> {
    let flags = &args.workbench;
    let token = flags.token.clone().map_or_else(api::random_token, Ok).context("cannot make the workbench's token")?;
    let is_any = args.allow_host.iter().any(|name| name == "*");
    let writers = Writers {
        hosts: if is_any { Hosts::Any } else { Hosts::Only(args.allow_host.clone()) },
        behind_proxy: args.behind_proxy,
        max_upload: flags.max_upload,
        patience: args.client_timeout,
        uploads: api::upload_limiter(flags.upload_rate),
    };
    let workbench = Workbench::new(warehouse.clone(), folders, args.services.accesses());
    let writing = Writing { workbench, writers, token: ApiKey::of_token(&token).map_err(Error::msg)? };
    Ok((writing, flags.token.is_none().then_some(token)))
}
