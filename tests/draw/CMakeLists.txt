taikai_test(draw USES draw)
# A game is tried in a copy of the program that opens it.
target_sources(draw_test PRIVATE ../host/main.cpp)
add_dependencies(draw_test games raid)
