#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <span>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <taikai/base/text.hpp>
#include <taikai/config/yaml.hpp>
#include <taikai/config/yaml_mistakes.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai::yaml {
namespace {

// Turns offsets into file:line:column. It goes on from the last one, so a whole file takes one pass.
class Places {
public:
    Places(std::string_view text, std::string name) : text_(text), name_(std::move(name)) {}

    std::string at(std::size_t offset) {
        if (offset < offset_) return place_in(text_, offset, name_);
        for (; offset_ < std::min(offset, text_.size()); ++offset_) {
            if (text_[offset_] == '\n') {
                ++line_;
                column_ = 1;
            } else if ((text_[offset_] & 0xc0) != 0x80) {
                ++column_;
            }
        }
        return fmt::format("{}:{}:{}", name_, line_, column_);
    }

private:
    std::string_view text_;
    std::string name_;
    std::size_t offset_ = 0;
    std::size_t line_ = 1;
    std::size_t column_ = 1;
};

// yaml-cpp turns the escapes \N and \_ into single bytes, which are not UTF-8.
std::string with_escapes_as_utf8(const std::string& value) {
    std::string fixed;
    int bytes_due = 0;
    for (const char c : value) {
        const auto byte = static_cast<unsigned char>(c);
        if ((byte & 0xc0) != 0x80) bytes_due = std::countl_one(byte) - 1;
        else if (bytes_due-- <= 0) fixed += '\xc2';
        fixed += c;
    }
    return fixed;
}

// A map's own keys win over merged ones, and earlier merged ones over later.
void resolve_merge_key(Node& map) {
    const auto merge = std::ranges::find(map.children, "<<", &Node::key);
    if (merge == map.children.end()) return;
    Node sources = std::move(*merge);
    map.children.erase(merge);
    std::set<std::string> taken;
    for (const Node& entry : map.children) taken.insert(entry.key);
    for (Node& source : sources.is_list() ? std::span(sources.children) : std::span(&sources, 1)) {
        if (!source.is_map()) throw InputError(sources.key_place, "'<<' merges keys and values, as in <<: *defaults");
        for (Node& entry : source.children)
            if (taken.insert(entry.key).second) map.children.push_back(std::move(entry));
    }
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, const std::string& file_name) : text_(text), places_(text, file_name) {}

    Node root;

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On a stray comma yaml-cpp finds empty documents for ever.
        if (mark.pos == document_start_) throw InputError(places_.at(offset(mark)), "this cannot stand here");
        document_start_ = mark.pos;
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        YAML::Mark own = mark;
        if (!open_.empty() && open_.back().has_dashes)
            own.pos = static_cast<int>(bare_dash_before(offset(mark)).value_or(offset(mark)));
        add(make(Node::Kind::empty, own, ""), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node node = make(Node::Kind::scalar, mark, tag);
        const std::size_t start = skip_properties(offset(mark));
        const bool quoted = tag != "?" && start < text_.size() && (text_[start] == '"' || text_[start] == '\'');
        node.scalar = tag == "?" ? std::string(trimmed(value)) : with_escapes_as_utf8(value);
        node.quoted = tag != "?";
        if (const auto mistake = quoted ? quote_mistake(text_, start) : std::nullopt)
            throw InputError(places_.at(mistake->offset), mistake->cause);
        if (const auto mistake = tag == "?" ? plain_value_mistake(node.scalar) : std::nullopt) {
            const std::size_t found = text_.find(node.scalar.substr(mistake->offset, 2), start + mistake->offset);
            throw InputError(places_.at(found == std::string::npos ? start : found), mistake->cause);
        }
        count(0, value.size(), node);
        add(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Node here = make(Node::Kind::empty, mark, "");
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) throw here.error("an alias cannot stand inside the value that it names");
        --nodes_;  // the copy takes the alias's place
        count_copy(found->second, open_.size(), here);
        Node copy = found->second;
        copy.place = here.place;
        add(std::move(copy), YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(make(Node::Kind::list, mark, tag), anchor);
        open_.back().has_dashes = style == YAML::EmitterStyle::Block;
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(make(Node::Kind::map, mark, tag), anchor);
    }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        Node node;
        YAML::anchor_t anchor;
        bool has_dashes = false;  // a list with an item on each line
        std::optional<Node> key;  // the one whose value comes next
        std::map<std::string, std::string> key_places;
    };

    static std::size_t offset(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.pos, 0)); }

    // A node's mark is that of its &anchor or !tag, if it has one.
    std::size_t skip_properties(std::size_t at) const {
        while (at < text_.size() && (text_[at] == '&' || text_[at] == '!'))
            at = std::min(text_.find_first_not_of(" \t\n", text_.find_first_of(" \t\n,]}", at)), text_.size());
        return at;
    }

    // The mark of an empty item is that of whatever follows it, past blank lines and comments.
    std::optional<std::size_t> bare_dash_before(std::size_t at) const {
        for (std::string_view before = text_.substr(0, at); !before.empty();) {
            const std::size_t start = before.rfind('\n') + 1;
            const std::string_view line = before.substr(start);
            const std::string_view content = trimmed(line.substr(0, line.find('#')));
            if (content == "-") return start + line.find('-');
            if (!content.empty() || start == 0) break;
            before = before.substr(0, start - 1);
        }
        return std::nullopt;
    }

    Node make(Node::Kind kind, const YAML::Mark& mark, const std::string& tag) {
        Node node{.kind = kind, .place = places_.at(offset(mark))};
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org,2002:"))
            throw node.error("YAML tags are not supported; put text that starts with ! in quotes");
        count(1, 0, node);
        return node;
    }

    void count(std::size_t nodes, std::size_t bytes, const Node& where) {
        nodes_ += nodes;
        bytes_ += bytes;
        if (nodes_ > most_nodes)
            throw where.error("with its aliases filled in, this config has more than 100,000 YAML nodes");
        if (bytes_ > most_expanded_bytes) throw where.error("with its aliases filled in, this config is over 32 MiB");
    }

    static void check_depth(std::size_t depth, const Node& where) {
        if (depth >= most_depth) throw where.error("this is nested deeper than the limit of 32 levels");
    }

    void count_copy(const Node& node, std::size_t depth, const Node& alias) {
        count(node.key_place.empty() ? 1 : 2, node.key.size() + node.scalar.size(), alias);
        if (node.is_list() || node.is_map()) check_depth(depth, alias);
        for (const Node& child : node.children) count_copy(child, depth + 1, alias);
    }

    void open(Node node, YAML::anchor_t anchor) {
        check_depth(open_.size(), node);
        open_.push_back({.node = std::move(node), .anchor = anchor});
    }

    void close() {
        OpenNode done = std::move(open_.back());
        open_.pop_back();
        resolve_merge_key(done.node);
        add(std::move(done.node), done.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            count(0, node.bytes(), node);  // anchors inside one another each keep a copy
            anchors_[anchor] = node;
        }
        if (open_.empty()) set_root(std::move(node));
        else if (open_.back().node.is_list()) open_.back().node.children.push_back(std::move(node));
        else if (open_.back().key) add_value(open_.back(), std::move(node));
        else add_key(open_.back(), std::move(node));
    }

    void set_root(Node node) {
        if (node.kind == Node::Kind::empty) return;
        if (root.kind != Node::Kind::empty) throw node.error("a second YAML document starts here; a config is one");
        root = std::move(node);
    }

    static void add_key(OpenNode& map, Node key) {
        if (!key.is_scalar()) throw key.unexpected("a key");
        const auto [first, is_new] = map.key_places.emplace(key.scalar, key.place);
        if (!is_new)
            throw key.error("duplicate key " + in_quotes(key.scalar) + "; it first stands at " + first->second);
        map.key = std::move(key);
    }

    static void add_value(OpenNode& map, Node value) {
        value.key = std::move(map.key->scalar);
        value.key_place = std::move(map.key->place);
        // The mark of a missing value is that of whatever follows it.
        if (value.kind == Node::Kind::empty) value.place = value.key_place;
        map.node.children.push_back(std::move(value));
        map.key.reset();
    }

    std::string_view text_;
    Places places_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::size_t nodes_ = 0;
    std::size_t bytes_ = 0;
    int document_start_ = -1;
};

// yaml-cpp stumbles over tabs at the end of a line and before a comment. No line or column that matters moves.
std::string without_needless_blanks(std::string_view text) {
    std::string clean;
    for (const std::string& line : split(text, '\n')) {
        const std::size_t start = clean.size();
        clean.append(line, 0, line.find_last_not_of(" \t") + 1);
        if (trimmed(line).starts_with('#')) clean.replace(start, line.find('#'), line.find('#'), ' ');
        clean += '\n';
    }
    return clean;
}

}  // namespace

Node parse(std::string_view text, const std::string& file_name) {
    if (text.size() > most_bytes) throw InputError(file_name, "this file is larger than the limit of 1 MiB");
    const std::string clean = without_needless_blanks(text);
    TreeBuilder builder(clean, file_name);
    try {
        // Given a BOM, yaml-cpp guesses no encoding.
        std::istringstream stream("\xef\xbb\xbf" + clean);
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) continue;
    } catch (const YAML::Exception& error) {
        const Mistake mistake = explain_syntax_error(clean, static_cast<std::size_t>(error.mark.pos), error.msg);
        throw InputError(place_in(clean, mistake.offset, file_name), mistake.cause);
    }
    if (builder.root.place.empty()) builder.root.place = file_name + ":1:1";
    return std::move(builder.root);
}

}  // namespace taikai::yaml
