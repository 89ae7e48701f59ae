#include "formats/preview.h"

#include "base/programs.h"
#include "formats/loading.h"
#include "formats/preview-protocol.h"

#include <glib/gi18n.h>
#include <signal.h>

#define PROGRAM "loam-preview"

static GSubprocess *
start (GBytes *bytes, const char *mode, const char *argument, GError **error)
{
  g_autofree char *program = loam_find_program (PROGRAM, "src/formats");
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  int input = loam_bytes_to_descriptor (bytes, error);

  if (input < 0)
    return NULL;
  g_subprocess_launcher_take_stdin_fd (launcher, input);
  /* These libraries warn about faults in files that they go on to read well. */
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");

  GSubprocess *process =
      g_subprocess_launcher_spawn (launcher, NULL, program, mode, argument, NULL);

  if (!process)
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_UNSUPPORTED,
                 _ ("the program that reads it, %s, is missing. Install Loam again."), program);
  return process;
}

static const char *
explain (GSubprocess *process, gboolean is_pdf)
{
  if (g_subprocess_get_if_signaled (process))
    return g_subprocess_get_term_sig (process) == SIGALRM
               ? _ ("reading it took more than a minute.")
               : _ ("it is so damaged that the program that reads it crashed.");
  switch (g_subprocess_get_exit_status (process)) {
  case LOAM_PREVIEW_LOCKED:
    return _ ("it is protected by a password. Save a copy without one.");
  case LOAM_PREVIEW_UNKNOWN_FORMAT:
    return _ ("it is not an image of a kind that this computer can read.");
  case LOAM_PREVIEW_TOO_LARGE:
    return is_pdf ? _ ("it holds more than 50 MB of text.")
                  : _ ("it has more than 130 million pixels.");
  default:
    return is_pdf ? _ ("it is not a PDF, or a damaged one.")
                  : _ ("the image is damaged or cut short.");
  }
}

GVariant *
loam_preview_run (GBytes *bytes, const char *mode, const char *argument, const char *type,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (GSubprocess) process = start (bytes, mode, argument, error);
  g_autoptr (GBytes) output = NULL;

  if (!process)
    return NULL;
  if (!g_subprocess_communicate (process, NULL, cancellable, &output, NULL, error)) {
    g_subprocess_force_exit (process);
    return NULL;
  }
  if (!g_subprocess_get_successful (process)) {
    g_set_error_literal (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN,
                         explain (process, !g_str_equal (mode, "image")));
    return NULL;
  }
  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), output, FALSE));
}

gboolean
loam_preview_make (LoamReading *reading, GCancellable *cancellable, GError **error)
{
  g_autoptr (GVariant) answer = loam_preview_run (reading->bytes, reading->format->shown_as, NULL,
                                                  LOAM_PREVIEW_TYPE, cancellable, error);
  g_autoptr (GVariant) picture = NULL;
  g_autoptr (GVariant) text = NULL;

  if (!answer)
    return FALSE;
  g_variant_get (answer, "(uuu@ay@ay)", &reading->pages, &reading->width, &reading->height,
                 &picture, &text);
  reading->picture = g_variant_get_size (picture) > 0 ? g_variant_get_data_as_bytes (picture)
                                                      : g_bytes_ref (reading->bytes);
  if (g_str_equal (reading->format->shown_as, "pdf"))
    reading->text = g_variant_get_data_as_bytes (text);
  return TRUE;
}
