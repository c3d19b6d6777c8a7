# `taikai new` copies these, and tests/cli/test_install.py builds the copies. This target is for the linter.
add_library(starters OBJECT EXCLUDE_FROM_ALL c/plugin.c c/rule.c cpp/rule.cpp)
add_library(starters_search OBJECT EXCLUDE_FROM_ALL c/search.c cpp/search.cpp)
add_library(starters_eval OBJECT EXCLUDE_FROM_ALL cpp/eval.cpp)
add_library(starters_game OBJECT EXCLUDE_FROM_ALL game/game.c game/game.cpp)
foreach(target starters starters_search starters_eval starters_game)
  target_link_libraries(${target} PRIVATE Taikai::sdk taikai_warnings)
endforeach()
