"
A server did not finish answering within the client's time-out.
"
Class {
	#name : 'ConnectionTimedOut',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
