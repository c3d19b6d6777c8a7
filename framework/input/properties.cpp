#include "properties.hpp"

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>

namespace taikai {
namespace {

class PropertyReader {
public:
    PropertyReader(std::string_view text, std::size_t from, bool has_escapes)
        : text_(text), at_(from), has_escapes_(has_escapes) {}

    void read_all(const OnProperties& action) {
        // Other text may stand between games, but a value there belongs to a game that has lost its beginning.
        while ((at_ = text_.find_first_of("([#", at_)) != std::string_view::npos) {
            const std::size_t begin = at_;
            if (text_[at_] == '[') throw NotationError("this stands outside any game, which would begin with (;", at_);
            if (text_[at_] == '#') at_ = text_.find('\n', at_);
            else action(read_game(), begin);
        }
    }

private:
    std::vector<Property> read_game() {
        constexpr std::size_t most_properties = 200'000;
        const std::size_t begin = at_;
        std::vector<Property> main_line;
        std::string_view name;
        bool is_on_main_line = true;
        for (std::size_t depth = 0; at_ < text_.size();) {
            const char c = text_[at_];
            if (std::isalpha(static_cast<unsigned char>(c)) != 0) {
                name = read_name();
            } else if (c == '[') {
                const Property property = read_value(name);
                if (is_on_main_line) main_line.push_back(property);
                if (main_line.size() > most_properties)
                    throw NotationError("this game has more than the limit of 200,000 values", begin);
            } else if (c == '(' || c == ')' || c == ';' || detail::is_blank(c)) {
                ++at_;
                if (c == '(' && ++depth > 1 && !has_escapes_) break;  // GGF has no variations
                if (c == ')') is_on_main_line = false;
                if (c == ')' && --depth == 0) return main_line;
            } else {
                throw NotationError(
                    "expected a property such as B[...], but found " + detail::excerpt(text_.substr(at_), 10), at_);
            }
        }
        throw NotationError("this game has no closing bracket; is the file cut short?", begin);
    }

    std::string_view read_name() {
        const std::size_t begin = at_;
        while (at_ < text_.size() && std::isalnum(static_cast<unsigned char>(text_[at_])) != 0) ++at_;
        return text_.substr(begin, at_ - begin);
    }

    Property read_value(std::string_view name) {
        const std::size_t begin = ++at_;
        while (at_ < text_.size() && text_[at_] != ']') at_ += has_escapes_ && text_[at_] == '\\' ? 2 : 1;
        if (at_ >= text_.size()) throw NotationError("this value has no closing ]; is the file cut short?", begin - 1);
        return {name, trimmed(text_.substr(begin, at_++ - begin)), begin};
    }

    std::string_view text_;
    std::size_t at_;
    bool has_escapes_;
};

}  // namespace

void read_properties(std::string_view text, std::size_t from, bool has_escapes, const OnProperties& action) {
    PropertyReader(text, from, has_escapes).read_all(action);
}

const Property* find_property(std::span<const Property> properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? &*found : nullptr;
}

std::string_view first_game_tree(std::string_view head) {
    head.remove_prefix(std::min(head.find_first_not_of("0123456789 \t"), head.size()));
    return head.starts_with('(') && trimmed(head.substr(1, 100)).starts_with(';') ? head : "";
}

}  // namespace taikai
