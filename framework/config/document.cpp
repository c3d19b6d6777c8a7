#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/keys.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/config/yaml.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using yaml::Node;

bool is_standard_input(const fs::path& given) {
    std::error_code ignored;
    return given == "-" && !fs::exists(given, ignored);
}

void erase_key(Node& map, std::string_view key) {
    std::erase_if(map.children, [&](const Node& entry) { return entry.key == key; });
}

void set_key(Node& map, const std::string& key, const std::string& value, const std::string& flag) {
    erase_key(map, key);
    map.children.push_back({Node::Kind::scalar, flag, value, {}, key, flag});
}

// The map under `key`, which it adds if it must.
Node& section(Node& document, const std::string& key, const std::string& flag) {
    if (document.find(key) == nullptr) document.children.push_back({.place = flag, .key = key, .key_place = flag});
    Node& map = *document.find(key);
    if (map.entries().empty()) map.kind = Node::Kind::map;
    return map;
}

void apply_limit_flag(Node& document, const std::string& key, const std::string& value, const std::string& flag) {
    Node& limits = section(document, "limits", flag);
    const auto drop_from_file = [&](std::string_view other) {
        std::erase_if(limits.children, [&](const Node& n) { return n.key == other && !n.place.starts_with("--"); });
    };
    if (key == "clock") drop_from_file("move_time");
    if (key == "move_time") {
        drop_from_file("clock");
        drop_from_file("increment");
    }
    set_key(limits, key, value, flag);
}

// It follows the file, whether that is the config's or a flag's.
void apply_plies_flag(Node& document, const std::string& value) {
    Node* openings = document.find("openings");
    if (openings == nullptr)
        throw InputError("--plies", "it cuts the games of an opening file, so give --openings FILE too");
    if (openings->is_scalar()) {
        Node file = *openings;
        file.key = "file";
        openings->kind = Node::Kind::map;
        openings->children = {file};
    }
    set_key(*openings, "plies", value, "--plies");
}

void apply_sprt_flag(Node& document, const std::string& value) {
    const std::vector<std::string> bounds = split(value, ',');
    if (bounds.size() != 2)
        throw InputError("--sprt", "expected elo0,elo1 such as 0,10, but found " + in_quotes(value));
    Node& sprt = section(document, "sprt", "--sprt");
    set_key(sprt, "elo0", bounds[0], "--sprt");
    set_key(sprt, "elo1", bounds[1], "--sprt");
}

}  // namespace

Node read_document(std::string_view decoded_text, const std::string& file_name) {
    Node document = yaml::parse(decoded_text, file_name);
    if (document.kind == Node::Kind::empty) throw document.error("this config is empty; it needs a game and players");
    std::erase_if(document.children, [](const Node& entry) { return entry.key.starts_with("x-"); });
    document.allow_keys(config_keys, {"limits", limits_keys});
    if (Node* compare = document.find("compare")) {
        // The flag's spelling is as good as the key's.
        for (const auto& [flag, key] : {std::pair{"by-ply", "by_ply"}, {"move-time", "move_time"}}) {
            compare->refuse_both(flag, key, "they are one option");
            if (Node* option = compare->find(flag)) option->key = key;
        }
        compare->allow_keys(compare_keys);
    }
    return document;
}

fs::path find_config(const fs::path& given) {
    std::error_code error;
    if (is_standard_input(given)) return given;
    if (fs::exists(given / "tournament.yaml", error)) return given / "tournament.yaml";
    if (fs::exists(given, error) && !fs::is_directory(given, error)) return given;
    if (error) return given;  // opening it will say why

    // A missing cup.yaml is the user's own, so it must not silently become the example of that name.
    yaml::Names names;
    const fs::path examples = install_prefix() / "share/taikai/configs";
    for (const fs::path& example : fs::directory_iterator(examples, error)) {
        if (example.extension() != ".yaml") continue;
        if (given == example.stem() || given == "configs" / example.filename()) return example;
        names.push_back(example.stem());
    }
    if (fs::exists(given, error) || names.empty()) return given;
    std::ranges::sort(names);
    throw InputError(shown_path(given),
                     fmt::format("there is no such file. The example configs are called: {}", fmt::join(names, ", ")));
}

std::string default_name_of(const fs::path& file) { return is_standard_input(file) ? "" : file.stem().string(); }

Node load_document(const fs::path& file) {
    if (is_standard_input(file)) {
        static const std::string text = read_text_file("/dev/stdin", yaml::most_bytes);  // it may be wanted again
        return read_document(text, "<stdin>");
    }
    return read_document(read_text_file(file, yaml::most_bytes), shown_path(file));
}

void apply_flags(const ConfigFlags& flags, Node& document) {
    for (const auto& [name, value] : flags.values) {
        const std::string flag = "--" + name;
        std::string key = name == "tournament" ? "format" : name;
        std::ranges::replace(key, '-', '_');
        if (key == "sprt") apply_sprt_flag(document, value);
        else if (key == "plies") apply_plies_flag(document, value);
        else if (std::ranges::count(limits_keys, key) > 0) apply_limit_flag(document, key, value, flag);
        else if (std::ranges::count(config_keys, key) > 0) set_key(document, key, value, flag);
        else throw InputError(flag, "no key of a config matches this flag");
    }
}

std::vector<fs::path> read_plugin_paths(const Node& document, const fs::path& directory, bool must_exist) {
    const Node* list = document.find("plugin_paths");
    if (list == nullptr) return {};
    std::vector<fs::path> folders;
    for (const Node* item : list->items()) {
        folders.push_back(item->path(directory));
        std::error_code ignored;
        if (must_exist && !fs::is_directory(folders.back(), ignored))
            throw item->error("there is no folder " + in_quotes(shown_path(folders.back())) + "; is the AI built?");
    }
    return folders;
}

}  // namespace taikai
