#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/draw/tree.hpp>
#include <taikai/draw/tree_labels.hpp>

namespace taikai {
namespace {

std::string svg_text(std::string_view text) { return replaced(text, {{"<", "&lt;"}, {">", "&gt;"}, {"&", "&amp;"}}); }

// The drawing is for print, so it takes a piece's shape from the game and keeps to inks of its own.
std::string piece_shape(const Position& game, int side) {
    const char id = game.mark(side);
    const char* const ink = side == 0 ? "#0b5cad" : "#b35400";
    const PieceShape shape = game.description().look.sides.at(static_cast<std::size_t>(side)).shape;
    if (shape == PieceShape::ring)
        return fmt::format(R"(<circle id="{}" cx="7.5" cy="7.5" r="4.3" fill="none" stroke="{}" stroke-width="1.8"/>)",
                           id, ink);
    if (shape == PieceShape::cross)
        return fmt::format(R"(<path id="{}" d="M3.5 3.5l8 8m0-8l-8 8" stroke="{}" stroke-width="1.8"/>)", id, ink);
    if (side == 0) return fmt::format(R"(<circle id="{}" cx="5" cy="5" r="3.8" fill="#111"/>)", id);
    return fmt::format(R"(<circle id="{}" cx="5" cy="5" r="3.6" fill="#fff" stroke="#111" stroke-width=".6"/>)", id);
}

// A node is a card: its board, and its words to the right. A parent stands level with its first child, so
// that the drawing reads from the top left like the search, however tall it is.
class TreeDrawing {
public:
    TreeDrawing(std::ostream& out, const SearchTree& tree)
        : out_(out),
          tree_(tree),
          game_(tree.nodes.front().position),
          columns_(static_cast<int>(game_.rules().width)),
          rows_(static_cast<int>(game_.rules().height)),
          cell_(has_discs(game_) ? 10 : 15),
          card_width_(columns_ * cell_ + 2 * padding + words_width),
          card_height_(rows_ * cell_ + 2 * padding),
          tops_(tree.nodes.size()) {}

    void write() {
        const std::vector<std::string> caption = tree_caption(tree_);
        const int height = place(0, margin + line_height * static_cast<int>(caption.size()) + margin) + margin;
        int width = left(tree_.nodes.back()) + card_width_ + margin;
        for (const std::string& line : caption)
            width = std::max(width,
                             2 * margin + (&line == caption.data() ? 10 : 7) * static_cast<int>(display_width(line)));
        out_ << fmt::format(
                    R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)", width,
                    height)
             << "\n<title>" << svg_text(caption.front()) << "</title>\n"
             << style;
        write_shapes();
        out_ << "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
        int baseline = margin - 4;
        for (const std::string& line : caption)
            write_words(margin, baseline += line_height, &line == caption.data() ? "title" : "words", line);
        for (std::size_t at = 0; at < tree_.nodes.size(); ++at) write_branches(at);
        for (std::size_t at = 0; at < tree_.nodes.size(); ++at) write_card(at);
        out_ << "</svg>\n";
    }

private:
    static constexpr int margin = 16, padding = 5, words_width = 62, column_gap = 36, row_gap = 6, line_height = 20;
    static constexpr const char* style = R"(<style>
text{font:12px sans-serif;fill:#222}.title{font-size:16px;font-weight:bold}.value{font-weight:bold}.remark{font-size:11px}
.card{stroke:#777}.branch{fill:none;stroke:#555}.pruned{opacity:.4}.pruned .card,.branch.pruned{stroke-dasharray:4 3}
.chosen .card,.branch.chosen{stroke:#111;stroke-width:2.5}.last{fill:#ffe45c}
</style>
)";

    int left(const TreeNode& node) const { return margin + node.ply * (card_width_ + column_gap); }

    // Returns the first free height below the node's subtree.
    int place(std::size_t at, int top) {
        tops_[at] = top;
        if (tree_.nodes[at].children.empty()) return top + card_height_ + row_gap;
        for (const std::size_t child : tree_.nodes[at].children) top = place(child, top);
        return top + row_gap;
    }

    void write_shapes() const {
        const int width = columns_ * cell_;
        const int height = rows_ * cell_;
        std::string grid;
        for (int x = 0; x <= width; x += cell_) grid += fmt::format("M{} 0v{}", x, height);
        for (int y = 0; y <= height; y += cell_) grid += fmt::format("M0 {}h{}", y, width);
        out_ << fmt::format(
            R"(<defs><g id="grid"><rect width="{}" height="{}" fill="{}"/><path d="{}" stroke="#999" stroke-width=".6"/></g>)",
            width, height, has_discs(game_) ? "#cfe0cf" : "#fff", grid);
        out_ << piece_shape(game_, 0) << piece_shape(game_, 1) << "</defs>\n";
    }

    void write_words(int x, int y, std::string_view kind, std::string_view words) const {
        if (!words.empty())
            out_ << fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, x, y, svg_text(words));
    }

    static const char* state(const TreeNode& node) { return node.chosen ? " chosen" : node.pruned ? " pruned" : ""; }

    // Each child draws the stretch of trunk above it, so the trunk is dashed only below the last searched one.
    void write_branches(std::size_t at) const {
        const TreeNode& node = tree_.nodes[at];
        const int trunk = left(node) + card_width_ + column_gap / 2;
        std::string from = fmt::format("M{} {}H{}", left(node) + card_width_, tops_[at] + card_height_ / 2, trunk);
        for (const std::size_t child : node.children) {
            const int middle = tops_[child] + card_height_ / 2;
            const TreeNode& next = tree_.nodes[child];
            out_ << fmt::format(R"(<path class="branch{}" d="{}V{}H{}"/>)", next.pruned ? " pruned" : "", from, middle,
                                left(next))
                 << '\n';
            from = fmt::format("M{} {}", trunk, middle);
        }
    }

    void write_card(std::size_t at) const {
        const TreeNode& node = tree_.nodes[at];
        out_ << fmt::format(R"svg(<g class="node{}" transform="translate({} {})">)svg", state(node), left(node),
                            tops_[at])
             << fmt::format(R"(<rect class="card" width="{}" height="{}" rx="5" fill="{}"/>)", card_width_,
                            card_height_, tree_node_colour(node))
             << fmt::format(R"(<use href="#grid" x="{0}" y="{0}"/>)", padding);
        const int last = node.position.cell_filled_by(node.move);
        for (int cell = 0; cell < node.position.cells(); ++cell) {
            const int owner = node.position.owner(cell);
            if (owner == nobody) continue;
            const std::string corner =
                fmt::format(R"(x="{}" y="{}")", padding + cell % columns_ * cell_, padding + cell / columns_ * cell_);
            if (cell == last)
                out_ << fmt::format(R"(<rect class="last" {0} width="{1}" height="{1}"/>)", corner, cell_);
            out_ << fmt::format(R"(<use href="#{}" {}/>)", game_.mark(owner), corner);
        }
        const int x = columns_ * cell_ + 2 * padding + 1;
        const char mover = game_.mark(at == 0 ? node.position.side() : 1 - node.position.side());
        if (at > 0) write_words(x, 17, "move", fmt::format("{} {}", mover, game_.move_text(node.move)));
        else if (!node.position.is_over()) write_words(x, 17, "move", fmt::format("{} next", mover));
        write_words(x, 33, "value", tree_value_label(node));
        write_words(x, 48, "remark", tree_node_remark(node));
        out_ << "</g>\n";
    }

    std::ostream& out_;
    const SearchTree& tree_;
    Position game_;
    int columns_;
    int rows_;
    int cell_;
    int card_width_;
    int card_height_;
    std::vector<int> tops_;
};

}  // namespace

void write_tree_svg(std::ostream& out, const SearchTree& tree) { TreeDrawing(out, tree).write(); }

}  // namespace taikai
