#include <algorithm>
#include <cmath>
#include <ostream>
#include <utility>

#include <fmt/compile.h>

#include <taikai/base/text.hpp>
#include <taikai/output/json_writer.hpp>

namespace taikai {
namespace {

void append_string(std::string& json, std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    json += '"';
    if (std::ranges::all_of(text, is_plain)) {
        json.append(text) += '"';
        return;
    }
    const std::string valid = valid_utf8(text);
    for (std::size_t at = 0; at < valid.size(); ++at) {
        const auto byte = static_cast<unsigned char>(valid[at]);
        const bool is_c1_control = byte == 0xc2 && static_cast<unsigned char>(valid[at + 1]) < 0xa0;
        if (is_c1_control) json += fmt::format("\\u{:04x}", static_cast<unsigned char>(valid[++at]));
        else if (byte == '\n') json += "\\n";
        else if (byte < ' ' || byte == 0x7f) json += fmt::format("\\u{:04x}", byte);
        else json.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(valid[at]);
    }
    json += '"';
}

template <class Number>
void append_number(std::string& json, Number number) {
    std::array<char, 32> digits{};
    json.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
}

void append_scalar(std::string& json, const Json& value) {
    if (value.is_string()) append_string(json, value.get_ref<const std::string&>());
    else if (value.is_number_unsigned()) append_number(json, value.get<std::uint64_t>());
    else if (value.is_number_integer()) append_number(json, value.get<std::int64_t>());
    else if (value.is_number_float() && std::isfinite(value.get<double>()))
        append_number(json, value.get<double>() + 0.0);  // adding zero turns -0 into 0
    else if (value.is_boolean()) json += value.get<bool>() ? "true" : "false";
    else if (value.is_binary()) json.append(value.get_binary().begin(), value.get_binary().end());
    else json += "null";
}

}  // namespace

std::string json_string(std::string_view text) {
    std::string json;
    append_string(json, text);
    return json;
}

Json long_integer(std::string_view digits) {
    return Json::binary(std::vector<std::uint8_t>(digits.begin(), digits.end()));
}

JsonWriter& JsonWriter::key(std::string_view name) {
    separate();
    append_string(pending_, name);
    pending_ += ": ";
    after_key_ = true;
    return *this;
}

void JsonWriter::value(const Json& content) {
    if (content.is_object()) {
        object([&] { fields(content); });
    } else if (content.is_array()) {
        array([&] {
            for (const Json& item : content) value(item);
        });
    } else {
        separate();
        append_scalar(pending_, content);
    }
}

void JsonWriter::fields(const Json& object) {
    for (const auto& [name, content] : object.get_ref<const Json::object_t&>()) field(name, content);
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
    const bool had_lines = depth_ <= open_depth_ && !empty_;
    --depth_;
    if (had_lines) break_line();
    pending_ += bracket;
    empty_ = false;
    if (depth_ == 0) pending_ += '\n';
    if (depth_ > 0 && pending_.size() < most_pending) return;
    out_ << pending_;
    pending_.clear();
}

}  // namespace taikai
