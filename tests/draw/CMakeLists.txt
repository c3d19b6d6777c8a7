taikai_test(draw LOADS_PLUGINS USES draw)
# A game is tried in a copy of the program that opens it.
add_dependencies(draw_test games raid)
