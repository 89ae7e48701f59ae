/* A request as Smalltalk made it, with placeholders where its secrets go. */
#pragma once

#include "access/secrets.h"
#include "st.h"

#include <libsoup/soup.h>

typedef struct {
  char *method;
  GUri *url;
  GPtrArray *headers; /* Names and values in turn. */
  char *credentials;  /* "user:password" for Basic authentication, or NULL. */
  GBytes *body;       /* Or NULL. */
  double seconds;     /* For each exchange. */
  gboolean follows_redirects;
  GPtrArray *secrets; /* Of LoamSecret: those that it mentions. */
} LoamHttpRequest;

/* Reads and checks the array that ZnClient passes. */
LoamHttpRequest *loam_http_request_read (StVm *vm, StValue parts, GError **error);
/* One of Loam's own, without secrets. The headers are names and values in turn, up to a NULL. */
LoamHttpRequest *loam_http_request_new_get (GUri *url, const char *const *headers);
void loam_http_request_free (LoamHttpRequest *request);

/* Whether it needs the right to write. */
gboolean loam_http_request_writes (const LoamHttpRequest *request);

/* Turns it into the request that a redirect asks for. One to another origin loses every secret. */
void loam_http_request_redirect (LoamHttpRequest *request, guint status, GUri *url);

/* Fills in the values of its secrets, and adds each to the scrubber. */
SoupMessage *loam_http_request_to_message (const LoamHttpRequest *request, LoamScrubber *scrubber);
