#include <ostream>
#include <utility>

#include <taikai/base/text.hpp>
#include <taikai/output/page.hpp>
#include <taikai/output/table_fit.hpp>

namespace taikai {
namespace {

// A sentence may start with a player's name, which must not open a list, a rule or a code block.
std::string markdown_paragraph(const std::string& text) {
    std::string line = markdown_text(trimmed(text));
    const std::size_t mark = line.find_first_not_of("0123456789");
    const std::string_view openers = mark == 0 ? "-+=" : ".)";
    if (mark != std::string::npos && openers.find(line[mark]) != std::string_view::npos) line.insert(mark, "\\");
    return line;
}

// A sentence with a command in it stays on one line, so that the command can be pasted.
void print_sentence(std::ostream& out, const std::string& text) {
    const std::optional<std::size_t> width = terminal_width(out);
    if (!width || display_width(printable(text)) <= *width || text.find("taikai ") != std::string::npos)
        out << printable(text) << '\n';
    else
        for (const std::string& line : wrapped_words(text, *width)) out << line << '\n';
}

}  // namespace

std::optional<std::size_t> Page::width() const { return terminal_width(out_); }

void Page::gap() {
    if (!std::exchange(empty_, false)) out_ << '\n';
}

void Page::heading(const std::string& text, std::size_t level) {
    gap();
    out_ << (markdown_ ? std::string(level, '#') + " " + markdown_text(text) : printable(text)) << '\n';
}

void Page::table(const Table& table) {
    gap();
    print_table(out_, table, markdown_ ? OutputFormat::markdown : OutputFormat::table);
}

void Page::paragraph(const std::string& text) {
    gap();
    if (markdown_) out_ << markdown_paragraph(text) << '\n';
    else print_sentence(out_, text);
}

void Page::note(const std::string& text) {
    if (markdown_) paragraph(text);
    else print_sentence(out_, text);
}

void Page::drawing(const std::vector<std::string>& lines) {
    if (!markdown_) gap();
    verbatim(lines);
}

void Page::verbatim(const std::vector<std::string>& lines) {
    if (markdown_) gap();
    for (const std::string& line : lines) out_ << "    " << printable(line) << '\n';
}

}  // namespace taikai
