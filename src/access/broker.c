#include "access/broker-private.h"

#include "access/hosts.h"

#define PART "broker"

/* Each may hold a reply of the largest size. */
#define MAX_FETCHES 64

/* ---- Rights ---- */

static LoamRight
right_in (GHashTable *rights, const char *host)
{
  return rights ? GPOINTER_TO_INT (g_hash_table_lookup (rights, host)) : LOAM_RIGHT_NONE;
}

static void
add_right (GHashTable *rights, const char *host, LoamRight right)
{
  g_hash_table_insert (rights, g_strdup (host),
                       GINT_TO_POINTER (MAX (right, right_in (rights, host))));
}

/* A one-time grant lasts as long as the work that asked, for which a job's cancellable stands. */
static GHashTable *
rights_of_work (GObject *holder)
{
  if (!g_object_get_data (holder, PART))
    g_object_set_data_full (holder, PART, loam_text_table_new (),
                            (GDestroyNotify) g_hash_table_unref);
  return g_object_get_data (holder, PART);
}

gboolean
broker_allows (LoamBroker *broker, GObject *work, const char *host, int port, gboolean writes)
{
  g_autofree char *exact = loam_host_with_port (host, port);
  g_autofree char *any_port = g_strconcat (host, ":*", NULL);
  LoamRight needed = writes ? LOAM_RIGHT_WRITE : LOAM_RIGHT_READ;

  return right_in (broker->for_run, exact) >= needed
         || right_in (broker->for_run, any_port) >= needed
         || right_in (rights_of_work (work), exact) >= needed
         || loam_grants_lookup (broker->world_key, exact) >= needed
         || (!writes && !loam_host_is_local (host) && loam_grants_get_read_public ());
}

void
loam_broker_allow_host (LoamBroker *broker, const char *text)
{
  g_autofree char *url = g_strconcat ("http://", text, NULL);
  g_autofree char *given = NULL;
  int port;

  if (!g_uri_split_network (url, G_URI_FLAGS_NONE, NULL, &given, &port, NULL))
    return;

  g_autofree char *host = loam_host_normalize (given);
  g_autofree char *key = !host      ? NULL
                         : port < 0 ? g_strconcat (host, ":*", NULL)
                                    : loam_host_with_port (host, port);

  if (key)
    add_right (broker->for_run, key, LOAM_RIGHT_WRITE);
}

/* ---- Questions ---- */

LoamQuestion *
loam_question_ref (LoamQuestion *question)
{
  return g_atomic_rc_box_acquire (question);
}

static void
question_clear (gpointer data)
{
  g_free (((LoamQuestion *) data)->host);
  g_free (((LoamQuestion *) data)->secret);
}

void
loam_question_unref (LoamQuestion *question)
{
  g_atomic_rc_box_release_full (question, question_clear);
}

/* The distinct questions that fetches wait for. */
static GPtrArray *
list_questions (LoamBroker *broker)
{
  GPtrArray *questions = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_question_unref);

  for (GList *link = broker->fetches.head; link; link = link->next) {
    LoamQuestion *question = ((Fetch *) link->data)->question;

    if (question && !g_ptr_array_find (questions, question, NULL))
      g_ptr_array_add (questions, loam_question_ref (question));
  }
  return questions;
}

static void
publish_questions (LoamBroker *broker)
{
  g_autoptr (GPtrArray) questions = list_questions (broker);

  if (broker->ask)
    broker->ask (questions, broker->ask_data);
}

static void
tell_asking (LoamBroker *broker, Fetch *fetch, const char *host)
{
  if (!fetch->job)
    return;
  loam_job_hold_clock (fetch->job, host != NULL);
  if (broker->observer && broker->observer->asking)
    broker->observer->asking (fetch->job, host, broker->observer_data);
}

/* A card that makes many requests at once asks once. */
static LoamQuestion *
ensure_question (LoamBroker *broker, const LoamQuestion *wanted)
{
  g_autoptr (GPtrArray) open = list_questions (broker);

  for (guint i = 0; i < open->len; i++) {
    LoamQuestion *each = open->pdata[i];

    if (each->card == wanted->card && each->writes == wanted->writes
        && each->carries_secret == wanted->carries_secret && g_str_equal (each->host, wanted->host)
        && g_strcmp0 (each->secret, wanted->secret) == 0)
      return loam_question_ref (each);
  }

  LoamQuestion *question = g_atomic_rc_box_new (LoamQuestion);

  *question = *wanted;
  question->id = ++broker->last_question;
  question->host = g_strdup (wanted->host);
  question->secret = g_strdup (wanted->secret);
  return question;
}

gboolean
broker_ask (LoamBroker *broker, Fetch *fetch, const char *secret)
{
  GUri *url = fetch->request->url;
  g_autofree char *host = loam_host_with_port (g_uri_get_host (url), g_uri_get_port (url));
  LoamQuestion wanted = { 0,
                          fetch->card,
                          host,
                          loam_http_request_writes (fetch->request),
                          (char *) secret,
                          fetch->request->secrets->len > 0 };

  if (!broker->ask)
    return FALSE;
  fetch->question = ensure_question (broker, &wanted);
  tell_asking (broker, fetch, host);
  publish_questions (broker);
  return TRUE;
}

void
broker_withdraw_question (LoamBroker *broker, Fetch *fetch)
{
  if (!fetch->question)
    return;
  g_clear_pointer (&fetch->question, loam_question_unref);
  tell_asking (broker, fetch, NULL);
  publish_questions (broker);
}

/* Where it cannot be saved, it still holds for this run. */
static void
grant_for_good (LoamBroker *broker, const char *host, LoamRight right)
{
  const char *path = loam_store_get_path (loam_world_get_store (broker->world));

  if (!path
      || !loam_grants_add (broker->world_key, path, host,
                           MAX (right, loam_grants_lookup (broker->world_key, host)), NULL))
    add_right (broker->for_run, host, right);
}

static void
apply_answer (Fetch *fetch, LoamAnswer answer, const char *value)
{
  const LoamQuestion *question = fetch->question;
  LoamRight right = question->writes ? LOAM_RIGHT_WRITE : LOAM_RIGHT_READ;

  if (answer == LOAM_ANSWER_NO || (question->secret && (!value || *value == '\0'))) {
    fetch_refuse (fetch);
    return;
  }
  if (!question->secret && answer == LOAM_ANSWER_ALWAYS)
    grant_for_good (fetch->broker, question->host, right);
  else if (!question->secret)
    add_right (rights_of_work (fetch->work), question->host, right);
  else if (answer == LOAM_ANSWER_ALWAYS)
    loam_secret_store_async (question->secret, g_uri_get_host (fetch->request->url), value, NULL,
                             NULL, NULL);
  fetch_go_on (fetch, value);
}

static gboolean
needs_no_answer_now (const Fetch *fetch)
{
  GUri *url = fetch->request->url;

  return fetch->question && !fetch->question->secret
         && broker_allows (fetch->broker, fetch->work, g_uri_get_host (url), g_uri_get_port (url),
                           fetch->question->writes);
}

void
loam_broker_answer (LoamBroker *broker, gint64 question, LoamAnswer answer, const char *value)
{
  for (GList *link = broker->fetches.head, *next; link; link = next) {
    Fetch *fetch = link->data;

    next = link->next;
    if (fetch->question && fetch->question->id == question)
      apply_answer (fetch, answer, value);
  }
  for (GList *link = broker->fetches.head, *next; link; link = next) {
    next = link->next;
    if (needs_no_answer_now (link->data))
      fetch_go_on (link->data, NULL);
  }
}

/* ---- The primitive, and the broker's life ---- */

static gboolean
http_check (StVm *vm, const StValue *args)
{
  g_autoptr (GError) error = NULL;
  LoamHttpRequest *request = loam_http_request_read (vm, args[1], &error);

  if (request)
    loam_http_request_free (request);
  else
    st_vm_raise (vm, fetch_exception_name (error), "%s", error->message);
  return !error;
}

static StValue
http_send (StVm *vm, const StValue *args)
{
  LoamBroker *broker = loam_world_get_part (loam_world_from_vm (vm), PART);

  /* With too many requests under way the primitive fails, and ZnClient retries shortly. */
  if (broker && broker->fetches.length >= MAX_FETCHES)
    return ST_NONE;
  if (broker)
    fetch_start (broker, loam_http_request_read (vm, args[1], NULL));
  return st_vm_park (vm);
}

LoamBroker *
loam_broker_new (LoamWorld *world)
{
  static const StPrimitive primitives[] = {
    { "http.send", 1, http_send, .reaches_outside = TRUE, .check = http_check },
    { NULL },
  };
  LoamStore *store = loam_world_get_store (world);
  LoamBroker *broker = g_new0 (LoamBroker, 1);

  broker->world = world;
  broker->world_key =
      loam_grants_world_key (loam_store_get_world_id (store), loam_store_get_path (store));
  broker->for_run = loam_text_table_new ();
  broker->scrubber = loam_scrubber_new ();
  st_vm_add_primitives (loam_world_get_vm (world), primitives);
  loam_world_set_part (world, PART, broker);
  return broker;
}

void
loam_broker_free (LoamBroker *broker)
{
  loam_world_set_part (broker->world, PART, NULL);
  broker->ask = NULL;
  broker->observer = NULL;
  for (GList *link = broker->fetches.head, *next; link; link = next) {
    next = link->next;
    fetch_cancel (link->data);
  }
  while (broker->fetches.length > 0)
    g_main_context_iteration (loam_world_get_context (broker->world), TRUE);

  loam_scrubber_free (broker->scrubber);
  g_hash_table_unref (broker->for_run);
  g_free (broker->world_key);
  g_free (broker);
}

void
loam_broker_follow_world (LoamBroker *broker, gboolean has_left_copy)
{
  LoamStore *store = loam_world_get_store (broker->world);
  g_autofree char *old_key = broker->world_key;

  broker->world_key =
      loam_grants_world_key (loam_store_get_world_id (store), loam_store_get_path (store));
  loam_grants_move (old_key, broker->world_key, loam_store_get_path (store), has_left_copy);
}

void
loam_broker_set_ask_func (LoamBroker *broker, LoamAskFunc func, gpointer data)
{
  broker->ask = func;
  broker->ask_data = data;
}

void
loam_broker_set_observer (LoamBroker *broker, const LoamBrokerObserver *observer, gpointer data)
{
  broker->observer = observer;
  broker->observer_data = data;
}
