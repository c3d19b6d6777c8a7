# Apart from the plugin, so that the tests and the trainer can link the same code.
add_library(champion_search STATIC champion.cpp midgame.cpp)
target_link_libraries(champion_search PUBLIC solver_search)
taikai_compile_as_unit(champion_search)
set_target_properties(champion_search PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_options(champion_search PRIVATE $<TARGET_PROPERTY:solver_search,COMPILE_OPTIONS>)

taikai_bundled_ai(champion plugin.cpp)
target_link_libraries(champion PRIVATE champion_search)

add_library(champion_training STATIC EXCLUDE_FROM_ALL training/learner.cpp training/self_play.cpp training/training.cpp)
target_link_libraries(champion_training PUBLIC champion_search Threads::Threads)
taikai_compile_as_unit(champion_training)
taikai_always_optimise(champion_training)

add_executable(train_champion EXCLUDE_FROM_ALL training/main.cpp)
target_link_libraries(train_champion PRIVATE champion_training taikai_warnings)
