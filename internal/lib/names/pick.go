package names

import (
	"math/rand/v2"
	"strings"
)

// Words for the plants, weather, water, sweets and small things of a Japanese garden.
var words = strings.Fields(`
	Ajisai Akane Akari Akebi Aki Ame Anzu Aoba Aoi Arare Arashi Asagao Asahi Awa Ayame Azami Azuki
	Biwa Botan Chidori Chigusa Daidai Daifuku Dango Donguri Enishi Fubuki Fuji Furin Futaba Fuyu
	Ginga Ginnan Goma Hagi Hana Hanabi Haru Hasu Hayate Hibari Hibiki Hikari Himawari Hinata Hinoki Hisui Hoshi Hotaru
	Ibuki Ichigo Icho Inaho Iori Isuzu Izumi Kaede Kagami Kaki Kanro Karin Kasumi Katsura Kawa Kaze Keyaki Kiku Kikyo
	Kinako Kinkan Kirara Kiri Kodama Kogane Koke Komachi Komugi Konoha Koto Kozue Kumo Kuri Kurumi Kusu
	Madoka Maki Mame Mari Matcha Matsu Mayu Midori Mikan Minamo Minori Misora Mizore Mizu Mochi Mokuren Momiji Momo
	Monaka Mori Mugi Nagi Nagisa Nami Nanten Nashi Natsu Natsume Nazuna Negi Niji Nodoka Nori Oboro Ogi Ohagi
	Ran Ren Renge Rindo Ringo Ruri Sakaki Sakura Sango Sansho Sasa Satsuki Sazanami Sekka Senbei Seri Shigure Shinju
	Shion Shiso Shizuku Shobu Sora Soyo Sudachi Sugi Suiren Suisen Sumire Sumomo Susuki Suzu Suzume
	Take Taki Tama Tanpopo Temari Tofu Tokiwa Tomoe Tonbo Toro Tsubaki Tsubame Tsubomi Tsukasa Tsuki Tsukushi Tsuru Tsuyu
	Uguisu Ume Umi Urara Uzu Wakaba Warabi Wasabi Yanagi Yayoi Yokan Yomogi Yugao Yuhi Yuki Yume Yunagi Yuri Yuzu
`)

// Short words take an ending as real pet names do, so that a large garden has few namesakes.
var endings = [...]string{"ko", "maru", "suke", "hime", "taro", "kichi", "no", "ya"}

const longestStem = 4

// Pick returns a short pet name.
func Pick(rng *rand.Rand) string {
	name := words[rng.IntN(len(words))]
	if ending := endings[rng.IntN(len(endings))]; len(name) <= longestStem && !strings.HasSuffix(name, ending) && rng.IntN(2) == 0 {
		return name + ending
	}
	return name
}
