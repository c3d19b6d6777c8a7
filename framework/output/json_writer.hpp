// JSON values are nlohmann's. Most released documents have a layout that its dump() cannot give, and some are too
// large to build in memory: JsonWriter prints those.
#pragma once

#include <iosfwd>
#include <string_view>

#include <taikai/base/json.hpp>

namespace taikai {

using Json = nlohmann::ordered_json;

// Text as a JSON string: valid UTF-8, with everything escaped that a terminal would act on.
std::string json_string(std::string_view text);
// A whole number that may pass 2^64. It is held as binary, which only JsonWriter prints as a number.
Json long_integer(std::string_view digits);

class JsonWriter {
public:
    // Members down to `open_depth` get a line each. A finished document ends with a line break.
    explicit JsonWriter(std::ostream& out, int open_depth = 2) : out_(out), open_depth_(open_depth) {}

    JsonWriter& key(std::string_view name);
    // A number that is not finite becomes null.
    void value(const Json& content);
    // A value that is JSON text already.
    void raw(std::string_view json);
    void field(std::string_view name, const Json& content) { key(name).value(content); }
    // Each member of `object`.
    void fields(const Json& object);

    void object(const auto& write_members) {
        open('{');
        write_members();
        close('}');
    }
    void array(const auto& write_items) {
        open('[');
        write_items();
        close(']');
    }

private:
    void separate();
    void break_line();
    void open(char bracket);
    void close(char bracket);

    std::ostream& out_;
    std::string pending_;
    int open_depth_;
    int depth_ = 0;
    bool empty_ = true;  // nothing is in the innermost array or object yet
    bool after_key_ = false;
};

}  // namespace taikai
