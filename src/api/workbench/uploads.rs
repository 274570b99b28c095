//! Takes files, and writes them to the disk as they come.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::body::Body;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::Uri;
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::task::block_in_place;
use utoipa::openapi::{ArrayBuilder, KnownFormat, ObjectBuilder, SchemaFormat, Type};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::asking::{Accepted, Asking, DryRun, invalid_body, stated_length, too_large};
use crate::api::app::App;
use crate::api::params::{Flag, Params, each_parameter};
use crate::api::problem::{Code, Problem};
use crate::api::writers::Writers;
use crate::load::job::LoadOptions;
use crate::sources::formats::{ReadOptions, encoding};
use crate::workbench::change::Change;
use crate::workbench::jobs::Job;
use crate::workbench::upload::{Upload, lasting_columns};

const MOST_FILES: usize = 1000;
const LONGEST_NAME_BYTES: usize = 1000;
/// The parser holds in memory all that comes before a part's content.
const MOST_BYTES_HELD: u64 = 16 << 20;
const ADVICE: &str = "Send fewer files at once, zip them, use `lotka load`, or raise the server's --max-upload.";
const FORM: &str = "send multipart/form-data, with each file in a part named `file`, as `curl -F file=@NAME` does";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(upload)).layer(DefaultBodyLimit::disable())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct UploadParams {
    /// What the source is called; by default, the names of its files.
    name: Option<String>,
    /// That of text files with no byte-order mark, such as `windows-1252`; by default UTF-8.
    encoding: Option<String>,
    /// Whether to split the ids of classic tables that evidence shows to be several people. The warehouse remembers it.
    #[param(value_type = Option<bool>)]
    split_namesakes: Option<Flag>,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the body, which is streamed")]
struct Files {
    #[schema(schema_with = files, required)]
    file: Vec<String>,
}

fn files() -> ArrayBuilder {
    let file = ObjectBuilder::new().schema_type(Type::String);
    let meaning = "Exports, tables, zip archives of them, or one packed collection. A file's name is only a label.";
    ArrayBuilder::new()
        .items(file.format(Some(SchemaFormat::KnownFormat(KnownFormat::Binary))))
        .description(Some(meaning))
}

/// Load files
///
/// As `lotka load` does with a folder that holds them. They become one source, and are deleted when the job ends.
#[utoipa::path(
    post, path = "/v1/workbench/uploads", tag = "Workbench",
    params(
        UploadParams,
        ("column" = Option<Vec<String>>, Query, description = "A column of your own table, as in `title=Titel`. Repeat it for each."),
        DryRun,
    ),
    request_body(content = inline(Files), content_type = "multipart/form-data"),
    responses(
        (status = ACCEPTED, description = "The job.", body = Job),
        (status = LENGTH_REQUIRED, description = "There is no `Content-Length` (`length_required`).", body = Problem, content_type = "application/problem+json"),
    ),
)]
async fn upload(asking: Asking, Params(params): Params<UploadParams>, request: Request) -> Accepted {
    let (workbench, writers) = (&asking.writing.workbench, &asking.writing.writers);
    let (name, options) = params.read(request.uri())?;
    let lacking = || Problem::new(Code::LengthRequired, "An upload must say how large it is, in Content-Length.");
    if stated_length(request.headers()).ok_or_else(lacking)? > writers.max_upload.as_u64() {
        return Err(too_large(writers.max_upload, ADVICE));
    }
    writers.uploads.count(&())?;
    let folder = workbench.folders().make().map_err(|error| Problem::internal(format!("{error:#}")))?;
    let mut upload = Upload::new(folder, name, options);
    tokio::select! {
        outcome = receive(request, &mut upload, writers) => outcome?,
        () = workbench.stopping() => return Err(Problem::new(Code::Overloaded, "The server is stopping.")),
    }
    asking.submit(Change::Upload(Box::new(upload))).await
}

impl UploadParams {
    /// A form's empty field says nothing.
    fn read(self, uri: &Uri) -> Result<(Option<String>, LoadOptions), Problem> {
        let given = |text: Option<String>| text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let name = given(self.name);
        if name.as_ref().is_some_and(|name| name.len() > LONGEST_NAME_BYTES || name.contains(char::is_control)) {
            return Err(Problem::invalid("name", format!("must be one line of up to {LONGEST_NAME_BYTES} bytes")));
        }
        let encoding = given(self.encoding).map(|name| encoding(&name)).transpose();
        let columns = lasting_columns(each_parameter(uri, "column").map(String::from).collect());
        let read = ReadOptions {
            encoding: encoding.map_err(|fault| Problem::invalid("encoding", format!("is {fault}")))?,
            columns: columns.map_err(|fault| Problem::invalid("column", format!("cannot be used: {fault}")))?,
            ..ReadOptions::default()
        };
        let split_namesakes = self.split_namesakes.map(|flag| flag.0);
        Ok((name, LoadOptions { read, split_namesakes, ..LoadOptions::default() }))
    }
}

async fn receive(request: Request, upload: &mut Upload, writers: &Writers) -> Result<(), Problem> {
    let (most, held, mut total) = (writers.max_upload.as_u64(), Arc::new(AtomicU64::new(0)), 0);
    let counted = held.clone();
    let limited = request.map(|body| {
        Body::from_stream(body.into_data_stream().map(move |bytes| {
            let length = bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
            total += length;
            let is_too_much = total > most || counted.fetch_add(length, Relaxed) > MOST_BYTES_HELD;
            if is_too_much { Err(axum::Error::new("it is too long")) } else { bytes }
        }))
    });
    let mut form = Multipart::from_request(limited, &()).await.map_err(|_| invalid_body(FORM))?;
    while let Some(mut part) = patiently(writers, form.next_field()).await? {
        let name = part.file_name().filter(|_| part.name() == Some("file")).ok_or_else(|| invalid_body(FORM))?;
        if name.len() > LONGEST_NAME_BYTES {
            return Err(invalid_body(format!("a file's name has more than {LONGEST_NAME_BYTES} bytes")));
        }
        if upload.file_count() == MOST_FILES {
            return Err(Problem::new(Code::TooLarge, format!("An upload may have {MOST_FILES} files. Zip them.")));
        }
        let mut file = upload.add(name).map_err(cannot_store)?;
        while let Some(bytes) = patiently(writers, part.chunk()).await? {
            held.store(0, Relaxed);
            block_in_place(|| file.write_all(&bytes)).map_err(cannot_store)?;
        }
    }
    if upload.file_count() == 0 { Err(invalid_body(format!("it has no file; {FORM}"))) } else { Ok(()) }
}

async fn patiently<T>(writers: &Writers, next: impl Future<Output = Result<T, MultipartError>>) -> Result<T, Problem> {
    let silent = |_| invalid_body(format!("nothing came for {}", humantime::format_duration(writers.patience)));
    let next = tokio::time::timeout(writers.patience, next).await.map_err(silent)?;
    next.map_err(|error| invalid_body(format!("it is cut short or malformed ({}); {FORM}", error.body_text())))
}

fn cannot_store(error: std::io::Error) -> Problem {
    match error.kind() {
        std::io::ErrorKind::StorageFull => {
            Problem::new(Code::TooLarge, "The server's disk has no room for these files.")
        }
        _ => Problem::internal(format!("cannot store an upload: {error}")),
    }
}
