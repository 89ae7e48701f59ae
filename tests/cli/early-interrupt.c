/* Preloaded by a test. It sends Ctrl+C as the program enters its main loop with nothing left to do.
 * The program has just looked for one, so this is when one is most easily missed. */
#include <dlfcn.h>
#include <glib.h>
#include <signal.h>

gboolean
g_main_context_iteration (GMainContext *context, gboolean may_block)
{
  static gboolean has_raised;
  gboolean (*iterate) (GMainContext *, gboolean) = dlsym (RTLD_NEXT, "g_main_context_iteration");

  if (!has_raised && !g_main_context_pending (context)) {
    has_raised = TRUE;
    raise (SIGINT);
  }
  return iterate (context, may_block);
}
