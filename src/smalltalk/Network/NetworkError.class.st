"
A request could not be made or answered. The text names the cause.
"
Class {
	#name : 'NetworkError',
	#superclass : 'Error',
	#category : 'Network',
	#package : 'Network'
}
