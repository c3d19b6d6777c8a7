/* A plugin that cannot be loaded, in the way that its DEFECT_ macro names. */
#include <stdlib.h>
#include <unistd.h>

#include <taikai/abi/plugin.h>

#if defined(DEFECT_future_version)
const taikai_plugin* taikai_plugin_entry(void) {
    static const taikai_plugin plugin = {.abi_version = TAIKAI_ABI_VERSION + 98};
    return &plugin;
}
#elif defined(DEFECT_missing_symbol)
const taikai_plugin* never_defined(void);
const taikai_plugin* taikai_plugin_entry(void) { return never_defined(); }
#elif defined(DEFECT_crashes_on_load)
__attribute__((constructor)) static void crash(void) { abort(); }
#elif defined(DEFECT_hangs_on_load)
__attribute__((constructor)) static void hang(void) {
    for (;;) pause();
}
#endif
