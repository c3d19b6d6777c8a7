# They need node, Chromium, firefox-esr, poppler-utils and `npm ci`, all of which ./dev test provides.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME browser.${name} COMMAND node ${script})
  set_tests_properties(browser.${name} PROPERTIES ENVIRONMENT TAIKAI_BUILD_DIR=${PROJECT_BINARY_DIR})
endforeach()
