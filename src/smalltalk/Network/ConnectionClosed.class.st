"
A reply broke off before its end. None of it is answered, since a part could be taken for the whole.
"
Class {
	#name : 'ConnectionClosed',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
