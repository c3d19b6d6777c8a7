#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

namespace taikai {

// Text as a JSON string: valid UTF-8, with everything escaped that a terminal would act on.
std::string json_string(std::string_view text);

// Writes JSON as it goes, for documents that are too large to build in memory.
class JsonWriter {
public:
    // Members down to `open_depth` get a line each. A finished document ends with a line break.
    explicit JsonWriter(std::ostream& out, int open_depth = 2) : out_(out), open_depth_(open_depth) {}

    // `name` must need no escaping: see user_key().
    JsonWriter& key(std::string_view name);
    JsonWriter& user_key(std::string_view name);

    void value(std::nullopt_t /*null*/) { raw("null"); }
    void value(std::string_view text) { raw(json_string(text)); }
    void value(double number);  // null unless it is finite
    template <std::integral Integer>
    void value(Integer number) {
        if constexpr (std::same_as<Integer, bool>) raw(number ? "true" : "false");
        else raw(std::to_string(number));
    }
    template <class T>
    void value(const std::optional<T>& maybe) {
        if (maybe) value(*maybe);
        else value(std::nullopt);
    }
    // A value that is JSON already.
    void raw(std::string_view json);

    template <class T>
    void field(std::string_view name, const T& content) {
        key(name).value(content);
    }
    template <class Members>
    void object(const Members& write_members) {
        open('{');
        write_members();
        close('}');
    }
    template <class Items>
    void array(const Items& write_items) {
        open('[');
        write_items();
        close(']');
    }
    void values(const std::ranges::range auto& items) {
        array([&] {
            for (const auto& item : items) value(item);
        });
    }
    // An array with an object for each item.
    template <class Members>
    void objects(const std::ranges::range auto& items, const Members& write_members) {
        array([&] {
            for (const auto& item : items) object([&] { write_members(item); });
        });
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
