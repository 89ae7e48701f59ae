/* The broker: the one way from a world to the network.
 *
 * It checks every request and every redirect against the user's grants, asks where there is none,
 * inserts secrets into requests and removes them from replies, all out of Smalltalk's reach.
 * docs/guide/security.md says what that does and does not prevent. It belongs to the world's
 * thread. */
#pragma once

#include "loam-access.h"
#include "world/world.h"

#include <libsoup/soup.h>

typedef struct LoamBroker LoamBroker;

LoamBroker *loam_broker_new (LoamWorld *world);
/* Ends every request, without waking its process. */
void loam_broker_free (LoamBroker *broker);
/* The world's file has a new path. If a version of it stays at the old one, so do the grants. */
void loam_broker_follow_world (LoamBroker *broker, gboolean has_left_copy);

/* Grants reading and writing for this run, to "HOST" on any port or to "HOST:PORT". */
void loam_broker_allow_host (LoamBroker *broker, const char *text);

/* Gets all the open LoamQuestions, oldest first, whenever they change. Without one, nobody can be
 * asked, and a request that would have to ask fails. */
typedef void (*LoamAskFunc) (GPtrArray *questions, gpointer data);
void loam_broker_set_ask_func (LoamBroker *broker, LoamAskFunc func, gpointer data);
/* A secret's value goes with any answer but LOAM_ANSWER_NO. A question that has gone is ignored. */
void loam_broker_answer (LoamBroker *broker, gint64 question, LoamAnswer answer, const char *value);

/* A GET that Loam makes on a card's behalf, under the same grants as the card's own. */
typedef struct {
  gint64 card;
  GUri *url;                  /* From loam_url_parse(). */
  const char *const *headers; /* Names and values in turn, up to a NULL. */
  GObject *work;              /* A grant for once holds for every read that names this. */
} LoamRead;

/* Gets the message and its body, or an error in LOAM_NETWORK_ERROR, or after a cancellation none.
 */
typedef void (*LoamReadFunc) (SoupMessage *message, const GString *body, const GError *error,
                              gpointer data);
/* Calls back once, and never before it returns. Cancel it only from the world's thread. */
void loam_broker_read (LoamBroker *broker, const LoamRead *read, GCancellable *cancellable,
                       LoamReadFunc func, gpointer data);

/* How one request went. */
typedef struct {
  const char *host;
  gboolean is_nearby; /* It can be reached without the internet. */
  gboolean writes;
  gboolean was_sent; /* FALSE if there never was a connection to send it on. */
  guint status;      /* 0 unless a whole reply came. */
  /* The network or the server failed in a way that may be temporary: no connection, no whole reply
   * in time, or a status such as 429 or 503. */
  gboolean is_temporary_failure;
  gint64 requested_delay; /* In seconds; 0 if the server named none. */
} LoamReplyNews;

/* Any member may be NULL. All are called between turns. */
typedef struct {
  /* A request is about to be sent. "writes" means that it may have an effect on the server. */
  void (*sending) (LoamJob *job, const char *host, gboolean writes, gpointer data);
  /* The job waits for the user to answer about that host, or, with NULL, no longer does. */
  void (*asking) (LoamJob *job, const char *host, gpointer data);
  /* A request that "sending" announced has ended, and its process is about to be woken. */
  void (*answered) (LoamJob *job, const LoamReplyNews *news, gpointer data);
} LoamBrokerObserver;

/* There is one at most, and NULL removes it. The table must outlive its use. */
void loam_broker_set_observer (LoamBroker *broker, const LoamBrokerObserver *observer,
                               gpointer data);
