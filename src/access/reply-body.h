/* Unpacks a compressed reply. libsoup would do it, but accepts a truncated stream. */
#pragma once

#include <libsoup/soup.h>

/* After decompression. */
#define LOAM_MAX_REPLY_BYTES (32 * 1024 * 1024)

typedef enum {
  LOAM_BODY_WHOLE,
  LOAM_BODY_CUT_SHORT,
  LOAM_BODY_TOO_LARGE,
  LOAM_BODY_UNREADABLE, /* Its compression is damaged, or of a kind that was not asked for. */
} LoamBodyState;

/* Before the message is sent. */
void loam_reply_body_offer_compression (SoupMessage *message);

/* Replaces the body with what it unpacks to, which is only of use if that is whole. */
LoamBodyState loam_reply_body_unpack (SoupMessage *message, GString **body);
/* Whether the beginning of a body unpacks to too much already. */
gboolean loam_reply_body_is_too_large (SoupMessage *message, const GString *beginning);
