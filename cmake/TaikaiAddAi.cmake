# taikai_add_ai(NAME SOURCE...) builds the plugin libNAME.so from C or C++ sources.
function(taikai_add_ai name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE Taikai::sdk)
  # Without both of these, plugins in one process would share their inline statics.
  set_target_properties(${name} PROPERTIES
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_link_options(${name} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
endfunction()

# A game is built the same way, and one plugin may hold both.
function(taikai_add_game name)
  taikai_add_ai(${name} ${ARGN})
endfunction()
