"""Every limit of size, rate and time that the two ends keep. Times are in seconds."""

LARGEST_MESSAGE = 2048  # bytes, from a client
LARGEST_NEWS = 256 * 1024  # bytes, from a server
MOST_UNREAD = 512 * 1024  # bytes waiting for a client, which is then dropped

MESSAGES_A_SECOND = 10
MESSAGE_BURST = 40
MESSAGES_A_MOVE = 3  # earned by each move at the table, so that quick bots are no flood
REACTIONS_A_SECOND = 0.5
REACTION_BURST = 3
WRONG_CODES_A_SECOND = 0.1  # from one address
WRONG_CODE_BURST = 10

MOST_CONNECTIONS = 8000
MOST_TABLES = 1000
# This machine's own address is exempt from these two.
CONNECTIONS_AN_ADDRESS = 64
TABLES_AN_ADDRESS = 8
MOST_ONLOOKERS = 16  # at one table

# Connections that fetch the page. This machine and its proxies are exempt from the second.
MOST_PAGE_CONNECTIONS = 1000
PAGE_CONNECTIONS_AN_ADDRESS = 128
REQUEST_WITHIN = 10  # of connecting, or of the last answer
DOWNLOAD_WITHIN = 10 * 60

HELLO_WITHIN = 5
PING_EVERY = 3
CLIENT_SILENCE = 20  # after which the server hangs up
RACER_SILENCE = 2  # after which a race is paused
SERVER_SILENCE = 10  # after which the client dials again
LOBBY_SEAT_KEPT = 10 * 60  # for somebody who is away and in no match
TABLE_IDLE = 2 * 60 * 60
