# Apart from the plugin, so that the tests and the champion can link the same code.
add_library(solver_search STATIC solver.cpp pages.cpp tictactoe.cpp othello/engine.cpp connect4/engine.cpp)
target_link_libraries(solver_search PUBLIC othello_network PRIVATE taikai_warnings)
set_target_properties(solver_search PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
# The vectoriser copies a board with one wide load after two narrow stores, which stalls the CPU.
target_compile_options(solver_search PRIVATE -fno-tree-vectorize -fno-tree-slp-vectorize)
taikai_always_optimise(solver_search)

taikai_bundled_ai(solver plugin.cpp)
target_link_libraries(solver PRIVATE solver_search)
