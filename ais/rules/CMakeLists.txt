taikai_bundled_ai(rules rules.cpp weights_file.cpp)
