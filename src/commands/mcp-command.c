/* mcp: the model's tools, for another program's model, on standard input and output.
 *
 * Each call is a "loam tool" of its own. So the world is held only while a call lasts, a window can
 * open and close at any time, and nothing that the world prints can reach the protocol. */
#include "commands/invocation.h"
#include "commands/mcp-server.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

/* Several times the longest source that compiles. */
#define MAX_LINE_LENGTH ((gsize) 32 << 20)

typedef struct {
  LoamInvocation *invocation;
  LoamMcpServer *server;
  char *world;
  char *scratch_folder;

  GString *line;
  gboolean is_overlong; /* What was read of the line has been dropped. */
  guint reader;         /* 0 once no more is read. */
  guint signals[2];
} Mcp;

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing && (name = g_dir_read_name (listing))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_unlink (path) != 0 && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      remove_folder (path);
  }
  g_rmdir (folder);
}

static void
finish_if_done (Mcp *mcp)
{
  if (mcp->reader != 0 || !loam_mcp_server_is_idle (mcp->server))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (mcp->signals); i++)
    g_source_remove (mcp->signals[i]);
  if (mcp->scratch_folder)
    remove_folder (mcp->scratch_folder);
  loam_invocation_finish (mcp->invocation, LOAM_EXIT_DONE);
  loam_mcp_server_free (mcp->server);
  g_string_free (mcp->line, TRUE);
  g_free (mcp->scratch_folder);
  g_free (mcp->world);
  g_free (mcp);
}

/* ---- Running a tool ---- */

static char *
take_text (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  if (!bytes || g_bytes_get_size (bytes) == 0)
    return g_strdup ("");
  return g_strchomp (
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes)));
}

static void
on_tool_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  Mcp *mcp = data;
  GSubprocess *tool = G_SUBPROCESS (source);
  GBytes *out_bytes = NULL, *err_bytes = NULL;
  gboolean succeeded = g_subprocess_communicate_finish (tool, result, &out_bytes, &err_bytes, NULL)
                       && g_subprocess_get_successful (tool);
  g_autofree char *out = take_text (out_bytes);
  g_autofree char *err = take_text (err_bytes);
  const char *cause = g_str_has_prefix (err, "loam: ") ? err + strlen ("loam: ") : err;
  g_autofree char *refusal = g_strconcat (
      "ERROR: ",
      *cause != '\0' ? cause : "Loam ended without an answer. What it had saved is kept.", NULL);

  if (*err != '\0')
    loam_invocation_tell (mcp->invocation, "%s", err);
  loam_mcp_server_answer (mcp->server, *out != '\0' ? out : refusal, *out == '\0' || !succeeded);
  finish_if_done (mcp);
}

static GStrv
build_command (Mcp *mcp, const char *client, const char *tool)
{
  const LoamArguments *arguments = mcp->invocation->arguments;
  const GPtrArray *hosts = g_hash_table_lookup (arguments->values, "--allow-host");
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *name = loam_name_client (client);
  g_autofree char *client_option = g_strconcat ("--client=", name, NULL);

  /* Still this program, even if an update has replaced its file. */
  g_strv_builder_add_many (words, "/proc/self/exe", "tool", "--world", mcp->world, client_option,
                           NULL);
  if (loam_arguments_has (arguments, "--safe"))
    g_strv_builder_add (words, "--safe");
  for (guint i = 0; hosts && i < hosts->len; i++)
    g_strv_builder_add_many (words, "--allow-host", hosts->pdata[i], NULL);
  g_strv_builder_add_many (words, tool, "-", NULL);
  return g_strv_builder_end (words);
}

static void
interrupt_tool (GCancellable *cancellable, GSubprocess *tool)
{
  g_subprocess_send_signal (tool, SIGINT);
}

static void
call_tool (const char *client, const char *name, const char *arguments, GCancellable *cancellable,
           gpointer data)
{
  Mcp *mcp = data;
  g_auto (GStrv) words = build_command (mcp, client, name);
  g_autoptr (GBytes) input = g_bytes_new (arguments, strlen (arguments));
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);

  /* So that its backups are thrown away with it. */
  if (mcp->scratch_folder)
    g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", mcp->scratch_folder, TRUE);

  g_autoptr (GSubprocess) tool =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) words, &error);

  if (!tool) {
    g_autofree char *text = g_strconcat ("ERROR: ", error->message, NULL);

    loam_mcp_server_answer (mcp->server, text, TRUE);
    return;
  }
  g_signal_connect_object (cancellable, "cancelled", G_CALLBACK (interrupt_tool), tool, 0);
  g_subprocess_communicate_async (tool, input, NULL, on_tool_ended, mcp);
}

/* ---- The streams ---- */

static void
send_line (const char *line, gpointer data)
{
  loam_invocation_print (((Mcp *) data)->invocation, "%s\n", line);
}

static void
end_line (Mcp *mcp)
{
  if (mcp->is_overlong)
    loam_mcp_server_receive (mcp->server, "", 0);
  else if (strspn (mcp->line->str, " \t\r") < mcp->line->len)
    loam_mcp_server_receive (mcp->server, mcp->line->str, mcp->line->len);
  g_string_truncate (mcp->line, 0);
  mcp->is_overlong = FALSE;
}

static void
add_input (Mcp *mcp, const char *text, const char *end)
{
  while (text < end) {
    const char *newline = memchr (text, '\n', (gsize) (end - text));

    g_string_append_len (mcp->line, text, (newline ? newline : end) - text);
    if (mcp->line->len > MAX_LINE_LENGTH) {
      mcp->is_overlong = TRUE;
      g_string_truncate (mcp->line, 0);
    }
    if (newline)
      end_line (mcp);
    text = newline ? newline + 1 : end;
  }
}

/* Calls that were made before the end of the input are still answered. */
static gboolean
on_readable (int fd, GIOCondition condition, gpointer data)
{
  Mcp *mcp = data;
  char chunk[1 << 16];
  gssize length = read (fd, chunk, sizeof chunk);

  if (length > 0)
    add_input (mcp, chunk, chunk + length);
  if (length > 0 || (length < 0 && (errno == EINTR || errno == EAGAIN)))
    return G_SOURCE_CONTINUE;
  end_line (mcp);
  mcp->reader = 0;
  finish_if_done (mcp);
  return G_SOURCE_REMOVE;
}

static gboolean
on_signal (gpointer data)
{
  Mcp *mcp = data;

  g_clear_handle_id (&mcp->reader, g_source_remove);
  loam_mcp_server_cancel_all (mcp->server);
  finish_if_done (mcp);
  return G_SOURCE_CONTINUE;
}

static void
run_mcp (LoamInvocation *invocation)
{
  static const LoamMcpHost host = { send_line, call_tool };
  g_autofree char *world = loam_arguments_get_world (invocation->arguments);
  g_autoptr (GError) error = NULL;
  /* A scratch world has to last from one call to the next. */
  char *folder = !world ? g_dir_make_tmp ("loam-mcp-XXXXXX", &error) : NULL;

  if (error) {
    loam_invocation_end (invocation, error);
    return;
  }

  Mcp *mcp = g_new (Mcp, 1);

  signal (SIGPIPE, SIG_IGN);
  *mcp = (Mcp){
    .invocation = invocation,
    .server = loam_mcp_server_new (&host, mcp),
    .world = folder ? g_build_filename (folder, "scratch.loam", NULL) : g_strdup (world),
    .scratch_folder = folder,
    .line = g_string_new (NULL),
    .reader = g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR, on_readable, mcp),
    .signals = { g_unix_signal_add (SIGINT, on_signal, mcp),
                 g_unix_signal_add (SIGTERM, on_signal, mcp) },
  };
}

const LoamCommand loam_mcp_command = {
  "mcp",   "Serve the model's tools over MCP, on standard input and output", NULL, LOAM_ACCESS_NONE,
  run_mcp,
};
