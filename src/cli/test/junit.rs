//! Results as JUnit XML.

use std::time::Duration;

use crate::content::Game;
use crate::driver::TestResult;

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let is_barred = |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_barred, " ")).into_owned()
}

pub fn document(game: &Game, results: &[TestResult], times: &[Duration]) -> String {
    let case = |(result, time): (&TestResult, &Duration)| {
        let (file, line) = result.place.rsplit_once(':').unwrap_or_default();
        let failure = result.failure.as_ref().map(|failure| {
            let report = anstream::adapter::strip_str(&failure.report).to_string();
            let message = escaped(report.lines().next().unwrap_or_default());
            format!(
                "<failure message=\"{message}\">{}seed: {}</failure>",
                escaped(&report),
                failure.seed
            )
        });
        format!(
            "  <testcase name=\"{}\" classname=\"{file}\" file=\"{file}\" line=\"{line}\" time=\"{:.3}\">{}</testcase>\n",
            escaped(&result.name),
            time.as_secs_f64(),
            failure.unwrap_or_default(),
            file = escaped(file)
        )
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" time=\"{:.3}\">\n{}</testsuite>\n</testsuites>\n",
        escaped(game.title()),
        results.len(),
        results
            .iter()
            .filter(|result| result.failure.is_some())
            .count(),
        times.iter().sum::<Duration>().as_secs_f64(),
        results.iter().zip(times).map(case).collect::<String>()
    )
}
