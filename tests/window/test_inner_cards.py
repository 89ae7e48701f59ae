"""A card inside another, and a handler that refuses."""

import unittest

from window_case import WindowCase

SHOP = """
Class { #name : 'Stock', #superclass : 'AgentWidget', #instVars : [ 'left' ] }
Stock >> initialize [ super initialize. left := 1 ]
Stock >> renderOn: ui [
	ui text: left printString , ' left'.
	ui button: 'Sell' do: [
		left := left - 1.
		left < 0 ifTrue: [ self refuse: 'Sold out <b>' ] ] ]

Class { #name : 'Shop', #superclass : 'AgentWidget', #instVars : [ 'stock' ] }
Shop >> stock: aCard [ stock := aCard ]
Shop >> renderOn: ui [
	ui label: 'Price' value: 12.50s2.
	ui label: 'Open for' value: 510 minutes.
	ui panel: [ ui card: stock ] ]
"""


class InnerCardTest(WindowCase):
    def test_an_inner_card_works_and_may_refuse(self):
        self.prepare(SHOP, "(Shop summonAt: 0 @ 0) stock: (Stock summonAt: 420 @ 0)")
        window = self.open()
        shop, stock = window.card("Shop"), window.card("Stock")
        window.find_text("12.50", shop)
        window.find_text("8 h 30 min", shop)
        window.press("Sell", shop)
        window.find("0 left", within=stock)
        window.find("0 left", within=shop)

        history = self.loam("history")
        window.press("Sell", shop)
        window.toast("Sold out <b>")
        window.find("0 left", within=shop)
        self.assertFalse(window.matches("Fix It"))
        self.assertEqual(self.loam("history"), history)


if __name__ == "__main__":
    unittest.main()
