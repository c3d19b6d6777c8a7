// Turns values into bytes for another process of the same build. Never use it for stored data.
//
// It takes trivially copyable types, strings, paths, vectors, maps, pairs, optionals, variants, and structs
// that list their members with TAIKAI_FIELDS.
#pragma once

#include <cstring>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>

#include <boost/mp11/algorithm.hpp>

#define TAIKAI_FIELDS(...)                          \
    auto fields() { return std::tie(__VA_ARGS__); } \
    auto fields() const { return std::tie(__VA_ARGS__); }

namespace taikai::wire {

template <class T>
void write(std::string& out, const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (requires { value.fields(); }) {
        std::apply([&](const auto&... field) { (write(out, field), ...); }, value.fields());
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        write(out, value.native());
    } else if constexpr (requires { value.second; }) {
        write(out, value.first);
        write(out, value.second);
    } else if constexpr (requires { value.index(); }) {
        write(out, value.index());
        std::visit([&](const auto& held) { write(out, held); }, value);
    } else if constexpr (requires { value.has_value(); }) {
        write(out, value.has_value());
        if (value) write(out, *value);
    } else {
        write(out, value.size());
        if constexpr (std::is_same_v<T, std::string>) out += value;
        else
            for (const auto& item : value) write(out, item);
    }
}

inline std::string_view take(std::string_view& in, std::size_t size) {
    if (in.size() < size) throw std::runtime_error("a message between processes was cut short");
    const std::string_view part = in.substr(0, size);
    in.remove_prefix(size);
    return part;
}

template <class T>
T read(std::string_view& in) {
    T value{};
    if constexpr (std::is_trivially_copyable_v<T>) {
        std::memcpy(static_cast<void*>(&value), take(in, sizeof value).data(), sizeof value);
    } else if constexpr (requires { value.fields(); }) {
        std::apply([&]<class... Field>(Field&... field) { ((field = read<Field>(in)), ...); }, value.fields());
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        value = read<std::string>(in);
    } else if constexpr (requires { value.second; }) {
        value.first = read<typename T::first_type>(in);
        value.second = read<typename T::second_type>(in);
    } else if constexpr (requires { value.index(); }) {
        const auto index = read<std::size_t>(in);
        if (index >= std::variant_size_v<T>) throw std::runtime_error("a message between processes is damaged");
        boost::mp11::mp_with_index<std::variant_size_v<T>>(
            index, [&](auto known) { value = read<std::variant_alternative_t<known, T>>(in); });
    } else if constexpr (requires { value.has_value(); }) {
        if (read<bool>(in)) value = read<typename T::value_type>(in);
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = take(in, read<std::size_t>(in));
    } else {
        for (auto left = read<std::size_t>(in); left > 0; --left) {
            if constexpr (requires { typename T::mapped_type; })
                value.insert(read<std::pair<typename T::key_type, typename T::mapped_type>>(in));
            else value.push_back(read<typename T::value_type>(in));
        }
    }
    return value;
}

template <class... T>
std::string encode(const T&... values) {
    std::string out;
    (write(out, values), ...);
    return out;
}

template <class T>
T decode(std::string_view in) {
    return read<T>(in);
}

}  // namespace taikai::wire
