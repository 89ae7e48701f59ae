/* The rules about hosts, and the broker with a user who answers. Every name leads to loopback,
 * where the test's own server is. */
#include "../support/home.h"
#include "access/hosts.h"
#include "runtime/runtime.h"

#include <libsoup/soup.h>

/* ---- A resolver that never leaves the machine ---- */

G_DECLARE_FINAL_TYPE (TestResolver, test_resolver, TEST, RESOLVER, GResolver)

struct _TestResolver {
  GResolver parent_instance;
};

G_DEFINE_FINAL_TYPE (TestResolver, test_resolver, G_TYPE_RESOLVER)

static void
look_up_with_flags (GResolver *resolver, const char *name, GResolverNameLookupFlags flags,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (resolver, cancellable, callback, data);
  /* The broker's own look-up has no flags, and that of the connection has. */
  gboolean hides = flags == G_RESOLVER_NAME_LOOKUP_FLAGS_DEFAULT && g_str_has_prefix (name, "shy.");

  if (hides || flags & G_RESOLVER_NAME_LOOKUP_FLAGS_IPV6_ONLY)
    g_task_return_new_error (task, G_RESOLVER_ERROR, G_RESOLVER_ERROR_NOT_FOUND, "No address");
  else
    g_task_return_pointer (task,
                           g_list_append (NULL, g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4)),
                           (GDestroyNotify) g_resolver_free_addresses);
}

static void
look_up (GResolver *resolver, const char *name, GCancellable *cancellable,
         GAsyncReadyCallback callback, gpointer data)
{
  look_up_with_flags (resolver, name, G_RESOLVER_NAME_LOOKUP_FLAGS_DEFAULT, cancellable, callback,
                      data);
}

static GList *
look_up_finish (GResolver *resolver, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
test_resolver_class_init (TestResolverClass *klass)
{
  GResolverClass *resolver = G_RESOLVER_CLASS (klass);

  resolver->lookup_by_name_async = look_up;
  resolver->lookup_by_name_with_flags_async = look_up_with_flags;
  resolver->lookup_by_name_finish = resolver->lookup_by_name_with_flags_finish = look_up_finish;
}

static void
test_resolver_init (TestResolver *self)
{
}

/* ---- A world, a server and a user ---- */

typedef struct {
  char *path;
  LoamRuntime *runtime;
  GSocketService *listener;
  SoupServer *server;
  int port;
  GString *heard;       /* By the server: a line for each request. */
  GString *asked;       /* Of the user: a line for each question. */
  GPtrArray *questions; /* Open ones. */
} Fixture;

static void
serve (SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
       gpointer data)
{
  Fixture *self = data;
  const char *key =
      soup_message_headers_get_one (soup_server_message_get_request_headers (message), "X-Key");
  const char *in_url = query ? g_hash_table_lookup (query, "key") : NULL;
  const char *target = query ? g_hash_table_lookup (query, "to") : NULL;
  g_autofree char *line =
      g_strjoin (" ", soup_server_message_get_method (message), key ? key : "-", in_url, NULL);

  g_string_append_printf (self->heard, "%s\n", line);
  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
  soup_server_message_set_response (message, "text/plain", SOUP_MEMORY_COPY, line, strlen (line));
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "X-Echo", line);
  if (target) {
    g_autofree char *escaped = g_uri_escape_string (key ? key : "", NULL, FALSE);
    g_autofree char *location =
        g_strdup_printf ("http://%s:%d/?key=%s", target, self->port, escaped);

    soup_server_message_set_redirect (message, SOUP_STATUS_FOUND, location);
  }
}

static void
note_questions (GPtrArray *questions, gpointer data)
{
  Fixture *self = data;

  g_clear_pointer (&self->questions, g_ptr_array_unref);
  self->questions = g_ptr_array_ref (questions);
}

static void
open_world (Fixture *self)
{
  g_clear_pointer (&self->runtime, loam_runtime_free);
  self->runtime = loam_runtime_open (self->path, LOAM_WORLD_DEFAULT, NULL);
  loam_broker_set_ask_func (self->runtime->broker, note_questions, self);
}

static gboolean
on_incoming (GSocketService *listener, GSocketConnection *connection, GObject *source,
             SoupServer *server)
{
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  g_autoptr (GSocketAddress) remote = g_socket_connection_get_remote_address (connection, NULL);

  return soup_server_accept_iostream (server, G_IO_STREAM (connection), local, remote, NULL);
}

/* libsoup 3.2 leaks each socket that it accepts itself. */
static void
listen_on_loopback (Fixture *self)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  self->listener = g_socket_service_new ();
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (self->listener), wanted,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &bound, NULL));
  g_signal_connect (self->listener, "incoming", G_CALLBACK (on_incoming), self->server);
  self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->path = g_build_filename (g_get_user_data_dir (), "world.loam", NULL);
  self->heard = g_string_new (NULL);
  self->asked = g_string_new (NULL);
  self->questions = g_ptr_array_new ();
  self->server = soup_server_new (NULL, NULL);
  soup_server_add_handler (self->server, NULL, serve, self, NULL);
  listen_on_loopback (self);
  open_world (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  loam_runtime_free (self->runtime);
  test_remove_tree (g_get_user_config_dir ());
  test_remove_tree (g_get_user_data_dir ());
  g_socket_service_stop (self->listener);
  g_socket_listener_close (G_SOCKET_LISTENER (self->listener));
  g_object_unref (self->listener);
  soup_server_disconnect (self->server);
  g_object_unref (self->server);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_ptr_array_unref (self->questions);
  g_string_free (self->heard, TRUE);
  g_string_free (self->asked, TRUE);
  g_free (self->path);
}

static void
note_done (LoamJob *job, gpointer done)
{
  *(gboolean *) done = TRUE;
}

static LoamJob *
start (Fixture *self, const char *code, gint64 time_limit, gboolean *done)
{
  g_autoptr (GString) source = g_string_new (code);
  g_autofree char *port = g_strdup_printf ("%d", self->port);
  LoamJobOptions options = { LOAM_JOB_EVALUATION, .time_limit = time_limit, .print = TRUE };

  g_string_replace (source, "PORT", port, 0);

  LoamJob *job = loam_job_new_evaluation (self->runtime->world, &options, source->str);

  loam_job_start (job, note_done, done);
  return job;
}

#define SECRET "s3cr/et +value"

/* Runs code, and gives that answer to each question. Answers its result or its error. */
static char *
run (Fixture *self, const char *code, LoamAnswer answer)
{
  gboolean done = FALSE;
  g_autoptr (LoamJob) job = start (self, code, 0, &done);

  g_string_truncate (self->heard, 0);
  g_string_truncate (self->asked, 0);
  while (!done) {
    const LoamQuestion *question = self->questions->len > 0 ? self->questions->pdata[0] : NULL;

    if (!question) {
      g_main_context_iteration (NULL, TRUE);
      continue;
    }
    g_string_append_printf (self->asked, "%s\n",
                            question->secret   ? question->secret
                            : question->writes ? "write"
                                               : "read");
    loam_broker_answer (self->runtime->broker, question->id, answer, SECRET);
  }
  return loam_job_get_failure (job) ? loam_failure_summary (loam_job_get_failure (job))
                                    : g_strdup (loam_job_get_printed (job));
}

#define check(code, answer, result, questions, requests)                                           \
  do {                                                                                             \
    g_autofree char *got = run (self, code, LOAM_ANSWER_##answer);                                 \
    if (!g_pattern_match_simple (result, got))                                                     \
      g_error ("%s: %s", code, got);                                                               \
    g_assert_cmpstr (self->asked->str, ==, questions);                                             \
    g_assert_cmpstr (self->heard->str, ==, requests);                                              \
  } while (0)

#define GET "ZnClient new get: 'http://127.0.0.1:PORT'"
#define POST "ZnClient new post: 'http://127.0.0.1:PORT' contents: 'x'"

static void
test_no_once_and_always (Fixture *self, gconstpointer data)
{
  check (GET, NO, "AgentAccessDenied: Reading from 127.0.0.1:* was not allowed.", "read\n", "");
  check (GET "." GET, ONCE, "'GET -'", "read\n", "GET -\nGET -\n");
  check (GET, ALWAYS, "'GET -'", "read\n", "GET -\n");
  open_world (self);
  check (GET, NO, "'GET -'", "", "GET -\n");

  g_autoptr (GPtrArray) grants = loam_grants_list (NULL);

  g_assert_cmpuint (grants->len, ==, 1);
  g_assert_true (loam_grants_revoke (grants->pdata[0], NULL));
  check (GET, NO, "AgentAccessDenied*", "read\n", "");
}

static void
test_reading_is_not_writing (Fixture *self, gconstpointer data)
{
  check (GET, ALWAYS, "'GET -'", "read\n", "GET -\n");
  check (POST, NO, "AgentAccessDenied: Sending data to*", "write\n", "");
  check (
      "ZnClient new headerAt: 'X-HTTP-Method-Override' put: 'DELETE'; get: 'http://127.0.0.1:PORT'",
      NO, "AgentAccessDenied*", "write\n", "");
  check (POST "." GET, ALWAYS, "'GET -'", "write\n", "POST -\nGET -\n");
}

static void
test_a_copy_has_no_grants (Fixture *self, gconstpointer data)
{
  g_autofree char *old_path = self->path;

  check (GET, ALWAYS, "'GET -'", "read\n", "GET -\n");
  g_clear_pointer (&self->runtime, loam_runtime_free);
  self->path = g_strconcat (old_path, ".moved", NULL);
  g_assert_cmpint (g_rename (old_path, self->path), ==, 0);
  open_world (self);
  check (GET, NO, "AgentAccessDenied*", "read\n", "");

  /* Nor has another world in the first one's place. */
  g_free (self->path);
  self->path = g_strdup (old_path);
  open_world (self);
  check (GET, NO, "AgentAccessDenied*", "read\n", "");
}

static void
test_a_public_name_for_a_private_address (Fixture *self, gconstpointer data)
{
  const char *refusal = "AgentAccessDenied: *example.org leads to the private address 127.0.0.1*";

  g_assert_true (loam_grants_set_read_public (TRUE, NULL));
  check ("ZnClient new get: 'http://example.org:PORT'", NO, refusal, "", "");
  check ("ZnClient new get: 'http://shy.example.org:PORT'", NO, refusal, "", "");
  check ("ZnClient new delete: 'http://example.org:PORT'", ONCE, refusal, "write\n", "");
  check ("ZnClient new get: 'http://printer.local:PORT'", NO, "AgentAccessDenied*", "read\n", "");
  check (GET, ALWAYS, "'GET -'", "read\n", "GET -\n");
  check ("ZnClient new get: 'http://example.org:PORT'", NO, "'GET -'", "", "GET -\n");
}

#define KEY                                                                                        \
  "key := AgentSecret named: 'demo' for: '127.0.0.1'. client := ZnClient new headerAt: 'X-Key' "   \
  "put: key; yourself."

static void
test_a_secret_goes_out_and_never_comes_back (Fixture *self, gconstpointer data)
{
  check (KEY "client url: 'http://127.0.0.1:PORT'; queryAt: 'key' put: key; get."
             "{ client contents. client response headers at: 'x-echo' } allSatisfy: [ :it | it = "
             "('GET ', key, ' ', key) ]",
         ONCE, "true", "read\ndemo\n", "GET " SECRET " " SECRET "\n");
}

static void
test_a_secret_goes_nowhere_else (Fixture *self, gconstpointer data)
{
  loam_broker_allow_host (self->runtime->broker, "127.0.0.1");
  loam_broker_allow_host (self->runtime->broker, "localhost");
  check (KEY "client get: 'http://localhost:PORT'", ONCE,
         "AgentAccessDenied: The secret “demo” is for 127.0.0.1, and cannot be sent to localhost.",
         "", "");
  check ("ZnClient new get: 'http://example.org:PORT/', (AgentSecret named: 'demo' for: "
         "'example.org')",
         ONCE, "AgentAccessDenied: *only over https.", "", "");
  check (KEY "client post: 'http://127.0.0.1:PORT' contents: key", ONCE,
         "NetworkError: *not in a request’s body.", "", "");
  check (KEY "client get: 'http://127.0.0.1:PORT'", NO, "AgentAccessDenied: *was not given.",
         "demo\n", "");

  g_autofree char *result =
      run (self, KEY "client get: 'http://127.0.0.1:PORT/?to=localhost'", LOAM_ANSWER_ONCE);

  g_assert_true (
      g_pattern_match_simple ("GET " SECRET "\nGET - LoamSecret_*_\n", self->heard->str));
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
test_waiting_for_the_user (Fixture *self, gconstpointer data)
{
  gboolean done = FALSE, late = FALSE;
  g_autoptr (LoamJob) job = start (self, "[ " GET " ] fork. " GET, G_TIME_SPAN_SECOND, &done);

  /* It outlasts the job's time limit, and both requests share the one question. */
  g_timeout_add (1200, set_flag, &late);
  while (!late)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (done);
  g_assert_cmpuint (self->questions->len, ==, 1);
  loam_job_stop (job);
  g_assert_cmpuint (self->questions->len, ==, 0);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (self->heard->str, ==, "");
}

/* ---- The rules ---- */

static void
test_addresses (void)
{
  g_auto (GStrv) private = g_strsplit (
      "0.0.0.0 10.1.2.3 100.64.0.1 127.9.9.9 169.254.169.254 172.16.0.1 172.31.255.255 192.168.0.1 "
      "224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 ::127.0.0.1 "
      "64:ff9b::a00:1 2002:7f00:1:: 2001:0:1::",
      " ", -1);
  g_auto (GStrv) public = g_strsplit ("1.1.1.1 100.128.0.1 172.32.0.1 223.255.255.255 2606:4700::1 "
                                      "::ffff:8.8.8.8 64:ff9b::808:808",
                                      " ", -1);

  for (guint i = 0; private[i]; i++)
    g_assert_true (loam_host_is_local (private[i]));
  for (guint i = 0; public[i]; i++)
    g_assert_false (loam_host_is_local (public[i]));
  g_assert_true (loam_host_is_local ("router"));
  g_assert_false (loam_host_is_local ("local.example.org"));
}

static void
test_urls (void)
{
  static const char *const cases[][2] = {
    { "HTTPS://Example.ORG./a b?q=é#top", "https://example.org:443/a%20b?q=%C3%A9" },
    { "http://bücher.example", "http://xn--bcher-kva.example:80/" },
    { "http://[0:0::1]:8/a/../b", "http://[::1]:8/b" },
    { "http://example.org@other.example/" },
    { "http://127.1/" },
    { "http://0x7f000001/" },
    { "http://2130706433/" },
    { "http://a%2fb.example/" },
    { "http:///path" },
    { "ftp://example.org/" },
    { "example.org" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GUri) url = loam_url_parse (NULL, cases[i][0], NULL);
    g_autofree char *text = url ? g_uri_to_string (url) : NULL;

    g_assert_cmpstr (text, ==, cases[i][1]);
  }
}

#define add(path, test) g_test_add (path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_PROXY_RESOLVER", "dummy", TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GResolver) resolver = g_object_new (test_resolver_get_type (), NULL);

  g_resolver_set_default (resolver);
  g_test_add_func ("/rules/addresses", test_addresses);
  g_test_add_func ("/rules/urls", test_urls);
  add ("/grants/no-once-and-always", test_no_once_and_always);
  add ("/grants/reading-is-not-writing", test_reading_is_not_writing);
  add ("/grants/a-copy-has-none", test_a_copy_has_no_grants);
  add ("/grants/public-name-for-a-private-address", test_a_public_name_for_a_private_address);
  add ("/grants/waiting-for-the-user", test_waiting_for_the_user);
  add ("/secrets/go-out-and-never-come-back", test_a_secret_goes_out_and_never_comes_back);
  add ("/secrets/go-nowhere-else", test_a_secret_goes_nowhere_else);
  return test_run_in_temporary_home ();
}
