// What `tune` prints and writes.
#pragma once

#include <taikai/output/table.hpp>
#include <taikai/summary/summary.hpp>
#include <taikai/summary/tuning_result.hpp>

namespace taikai {

struct TuningReport {
    const TuningResult& tuning;
    const Summary* match;  // of the tuned values against the start; null before it has begun
};

void print_tuning(std::ostream& out, const TuningReport& report, OutputFormat format);
void write_tuning_json(std::ostream& out, const TuningReport& report);
void write_tuning_page(std::ostream& out, const TuningReport& report);
std::vector<std::string> tuning_warnings(const TuningReport& report);

}  // namespace taikai
