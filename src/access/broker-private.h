/* What the broker's two halves share: permissions (broker.c), and the progress of one request
 * through its checks and redirects (fetch.c). */
#pragma once

#include "access/broker.h"
#include "access/grants.h"
#include "access/request.h"

struct LoamBroker {
  LoamWorld *world;
  char *world_key;     /* NULL for a scratch world. */
  GHashTable *for_run; /* Host, with a port or with ":*", to its LoamRight. */
  LoamScrubber *scrubber;
  GQueue fetches;
  gint64 last_question;

  LoamAskFunc ask;
  gpointer ask_data;
  const LoamBrokerObserver *observer;
  gpointer observer_data;
};

typedef struct {
  LoamBroker *broker;
  /* It is either a job's, whose process waits for it, or a LoamRead, which has a function. */
  LoamJob *job;
  StProcess *process;
  LoamReadFunc func;
  gpointer data;
  gint64 card;
  GObject *work; /* Holds the grants for once. */
  LoamHttpRequest *request;
  SoupMessage *message; /* The one under way. */
  guint n_redirects;
  LoamQuestion *question; /* While it waits for the user, and so for nothing else. */
  GCancellable *cancellable;
  GCancellable *callers;
  gulong callers_handler;
} Fetch;

/* ---- broker.c ---- */

gboolean broker_allows (LoamBroker *broker, GObject *work, const char *host, int port,
                        gboolean writes);
/* Asks for a grant, or for that secret's value. FALSE if there is nobody to ask. */
gboolean broker_ask (LoamBroker *broker, Fetch *fetch, const char *secret);
void broker_withdraw_question (LoamBroker *broker, Fetch *fetch);

/* ---- fetch.c ---- */

/* From a primitive, which then parks. Takes the request. */
void fetch_start (LoamBroker *broker, LoamHttpRequest *request);
/* Each ends the wait for the user, and may end the fetch. */
void fetch_go_on (Fetch *self, const char *secret_value);
void fetch_refuse (Fetch *self);
/* It ends from the main loop, or at once if it waits for the user. */
void fetch_cancel (Fetch *self);

const char *fetch_exception_name (const GError *error);
