//! Port 80: it answers the issuer, and sends everybody else on to the page.

use super::challenges::Challenges;
use axum::extract::Path;
use axum::http::{StatusCode, Uri};
use axum::{Router, response::Redirect, routing::get};
use std::sync::Arc;
use wordrace_protocol::WebAddress;

pub(super) fn routes(challenges: Arc<Challenges>, page: Option<&WebAddress>) -> Router {
    let answer = async move |Path(token): Path<String>| {
        challenges.for_http(&token).await.ok_or(StatusCode::NOT_FOUND)
    };
    let routes = Router::new().route("/.well-known/acme-challenge/{token}", get(answer));
    let Some(WebAddress::Url(page)) = page.cloned() else { return routes };
    // The page has one address, and its query holds the room's code.
    routes.fallback(async move |asked: Uri| {
        let query = asked.query().map(|query| format!("?{query}")).unwrap_or_default();
        Redirect::permanent(&format!("{page}{query}"))
    })
}
