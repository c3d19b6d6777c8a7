#include <algorithm>
#include <cmath>
#include <ostream>
#include <utility>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/json_writer.hpp>

namespace taikai {

std::string json_string(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    std::string json = "\"";
    if (std::ranges::all_of(text, is_plain)) return json.append(text) + '"';
    const std::string valid = valid_utf8(text);
    for (std::size_t at = 0; at < valid.size(); ++at) {
        const auto byte = static_cast<unsigned char>(valid[at]);
        const bool is_c1_control = byte == 0xc2 && static_cast<unsigned char>(valid[at + 1]) < 0xa0;
        if (is_c1_control) json += fmt::format("\\u{:04x}", static_cast<unsigned char>(valid[++at]));
        else if (byte == '\n') json += "\\n";
        else if (byte < ' ' || byte == 0x7f) json += fmt::format("\\u{:04x}", byte);
        else json.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(valid[at]);
    }
    return json + '"';
}

JsonWriter& JsonWriter::key(std::string_view name) {
    separate();
    pending_.append("\"").append(name).append("\": ");
    after_key_ = true;
    return *this;
}

JsonWriter& JsonWriter::user_key(std::string_view name) {
    const std::string quoted = json_string(name);
    return key(std::string_view(quoted).substr(1, quoted.size() - 2));
}

void JsonWriter::value(double number) {
    // Adding zero turns -0 into 0.
    raw(std::isfinite(number) ? fmt::to_string(number + 0.0) : "null");
}

void JsonWriter::raw(std::string_view json) {
    separate();
    pending_ += json;
}

void JsonWriter::separate() {
    if (std::exchange(after_key_, false) || depth_ == 0) return;
    if (!empty_) pending_ += depth_ <= open_depth_ ? "," : ", ";
    if (depth_ <= open_depth_) break_line();
    empty_ = false;
}

void JsonWriter::break_line() { pending_.append("\n").append(2 * static_cast<std::size_t>(depth_), ' '); }

void JsonWriter::open(char bracket) {
    separate();
    pending_ += bracket;
    ++depth_;
    empty_ = true;
}

void JsonWriter::close(char bracket) {
    constexpr std::size_t most_pending = std::size_t{1} << 16;
    if (depth_-- <= open_depth_ && !empty_) break_line();
    pending_ += bracket;
    empty_ = false;
    if (depth_ == 0) pending_ += '\n';
    if (depth_ > 0 && pending_.size() < most_pending) return;
    out_ << pending_;
    pending_.clear();
}

}  // namespace taikai
