"
Nothing listens at that host and port.
"
Class {
	#name : 'ConnectionRefused',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
