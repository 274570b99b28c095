use utoipa_axum::router::OpenApiRouter;

use super::app::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}
