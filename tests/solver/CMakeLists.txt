taikai_test(solver USES sdk HOT SANITIZED)
target_link_libraries(solver_test PRIVATE champion_training)
