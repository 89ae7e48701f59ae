/* Runs a fuzzer without libFuzzer: each seed file, then a fixed number of mutations of them.
 *
 *   fuzz-NAME [-runs=N] [-seed=N] [FILE or FOLDER]...
 *
 * The options are libFuzzer's. The same arguments give the same inputs, so a finding in CI can be
 * repeated anywhere. Without seed files, it starts from random bytes. */
#include "fuzz.h"

#include <glib.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define MAX_INPUT_SIZE 4096
#define MAX_MUTATIONS 4
#define MAX_PIECE_SIZE 32
#define N_RANDOM_SEEDS 64

/* The current input, escaped, for the signal handler. */
static char *volatile report;

static void
on_crash (int signal_number)
{
  if (report && write (STDERR_FILENO, report, strlen (report)) < 0)
    _exit (1);
  (void) raise (signal_number);
}

/* A signal that a sanitizer handles is left to it. It aborts once it has reported. */
static void
report_crashes (void)
{
  static const int signals[] = { SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGTERM };
  struct sigaction action = { .sa_handler = on_crash, .sa_flags = SA_RESETHAND };
  struct sigaction current;

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++) {
    if (sigaction (signals[i], NULL, &current) == 0 && current.sa_handler == SIG_DFL)
      sigaction (signals[i], &action, NULL);
  }
}

static void
run (const GString *input)
{
  g_autoptr (GString) text = g_string_new ("\nThe input, for printf %b:\n");
  /* Of the exact size, so that a sanitizer sees a read beyond it. */
  g_autofree guint8 *data = g_memdup2 (input->str, MAX (input->len, 1));

  for (gsize i = 0; i < input->len; i++) {
    if (g_ascii_isprint (input->str[i]) && input->str[i] != '\\')
      g_string_append_c (text, input->str[i]);
    else
      g_string_append_printf (text, "\\x%02x", data[i]);
  }
  report = g_string_append_c (text, '\n')->str;
  LLVMFuzzerTestOneInput (data, input->len);
  report = NULL;
}

static gsize
below (GRand *random, gsize limit)
{
  return (gsize) g_rand_int_range (random, 0, (gint32) MAX (limit, 1));
}

static const GString *
pick (GRand *random, GPtrArray *seeds)
{
  return g_ptr_array_index (seeds, below (random, seeds->len));
}

static void
mutate (GRand *random, GString *input, const GString *donor)
{
  gsize place = below (random, input->len + 1);
  gsize start = below (random, donor->len + 1);
  gsize size = below (random, MAX_PIECE_SIZE) + 1;
  gssize piece = (gssize) MIN (size, donor->len - start);

  switch (below (random, 6)) {
  case 0:
    g_string_insert_c (input, (gssize) place, (char) below (random, 256));
    break;
  case 1:
    g_string_erase (input, (gssize) place, (gssize) MIN (size, input->len - place));
    break;
  case 2:
    g_string_overwrite_len (input, place, donor->str + start, MIN (piece, 1));
    break;
  case 3:
    for (gsize n = below (random, MAX_INPUT_SIZE / 4); n > 0; n--)
      g_string_insert_len (input, (gssize) place, donor->str + start, MIN (piece, 3));
    break;
  default:
    g_string_insert_len (input, (gssize) place, donor->str + start, piece);
    break;
  }
  g_string_truncate (input, MAX_INPUT_SIZE);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
add_paths (GPtrArray *paths, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  if (!folder)
    g_ptr_array_add (paths, g_strdup (path));
  for (const char *name; folder && (name = g_dir_read_name (folder));)
    g_ptr_array_add (paths, g_build_filename (path, name, NULL));
}

static gboolean
read_seeds (GPtrArray *seeds, GPtrArray *paths, GError **error)
{
  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *contents = NULL;
    gsize length = 0;

    if (!g_file_get_contents (g_ptr_array_index (paths, i), &contents, &length, error))
      return FALSE;
    g_ptr_array_add (seeds, g_string_new_len (contents, (gssize) length));
  }
  return TRUE;
}

static void
make_seeds (GPtrArray *seeds, GRand *random)
{
  for (guint i = 0; i < N_RANDOM_SEEDS; i++) {
    GString *seed = g_string_new (NULL);
    for (gsize n = below (random, 256); n > 0; n--)
      g_string_append_c (seed, (char) below (random, 256));
    g_ptr_array_add (seeds, seed);
  }
}

static void
free_seed (gpointer seed)
{
  g_string_free (seed, TRUE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func (free_seed);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;
  guint64 runs = 0;

  for (int i = 1; i < argc; i++) {
    if (g_str_has_prefix (argv[i], "-runs="))
      runs = g_ascii_strtoull (strchr (argv[i], '=') + 1, NULL, 10);
    else if (g_str_has_prefix (argv[i], "-seed="))
      g_rand_set_seed (random, (guint32) g_ascii_strtoull (strchr (argv[i], '=') + 1, NULL, 10));
    else
      add_paths (paths, argv[i]);
  }
  if (!read_seeds (seeds, paths, &error)) {
    g_printerr ("%s\n", error->message);
    return 2;
  }
  if (seeds->len == 0)
    make_seeds (seeds, random);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  report_crashes ();
  for (guint i = 0; i < seeds->len; i++)
    run (g_ptr_array_index (seeds, i));
  for (guint64 i = 0; i < runs; i++) {
    const GString *seed = pick (random, seeds);
    g_autoptr (GString) input = g_string_new_len (seed->str, (gssize) seed->len);

    for (gsize n = below (random, MAX_MUTATIONS) + 1; n > 0; n--)
      mutate (random, input, pick (random, seeds));
    run (input);
  }
  g_print ("%u seeds and %" G_GUINT64_FORMAT " mutations ran without a finding\n", seeds->len,
           runs);
  return 0;
}
