// report.html. Its size is bounded by the number of players, and does not grow with the games.
#pragma once

#include <taikai/output/json_writer.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// The members that ui/report draws a report from, apart from the games to replay.
void write_report_fields(JsonWriter& json, const Summary& summary);

void write_html_report(std::ostream& out, const Results& results, const Summary& summary);

}  // namespace taikai
